package hakoiri.cli;

import hakoiri.formats.JudgeReader;
import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.level.InputError;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import hakoiri.wheels.Lock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "wheels", description = "Answer Playing With Wheels (UVa 10067) in the judge's format.")
final class WheelsCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The cases. Default: standard input.")
    String file = "-";

    @Option(names = "--path", description = "After each answer, print the numbers passed through.")
    boolean showsPath;

    WheelsCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        boolean isStandardInput = file.equals("-");
        String name = isStandardInput ? LevelArgument.STANDARD_INPUT : file;
        try (InputStream in = isStandardInput ? terminal.in() : Files.newInputStream(Path.of(file))) {
            JudgeReader cases = new JudgeReader(name, in, terminal::flush);
            while (cases.hasNext()) {
                answer(cases.next());
            }
            // A judge's solutions stop at the last case too, so this is no error.
            cases.surplus().ifPresent(terminal::report);
            return ExitStatus.DONE;
        } catch (IOException trouble) {
            throw LevelImporter.unreadable(name, trouble);
        } catch (InvalidPathException notAName) {
            throw LevelImporter.unreadable(name, new NoSuchFileException(name));
        }
    }

    private void answer(Lock lock) {
        Outcome<List<Integer>> outcome = lock.open(new SearchControl());
        List<Integer> numbers = outcome instanceof Outcome.Unsolvable
                ? List.of()
                : outcome.found().orElseThrow();
        terminal.print(Integer.toString(numbers.size() - 1));
        for (int i = 0; showsPath && i < numbers.size(); i++) {
            terminal.print(" " + Lock.digitsOf(numbers.get(i)));
        }
        terminal.print("\n");
    }
}
