package hakoiri.cli;

import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.formats.UvaLockReader;
import hakoiri.generate.LockGenerator;
import hakoiri.generate.Recipe;
import hakoiri.level.wheels.LockNotation;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import hakoiri.wheels.Lock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "wheels", description = "Answer Playing With Wheels (UVa 10067) in the judge's format.")
final class WheelsCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The cases. Default: standard input.")
    @Nullable
    String file;

    @Option(names = "--path", description = "After each answer, print the numbers passed through.")
    boolean showsPath;

    @Option(
            names = "--generate",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Write an input of N cases instead, with the edge cases among them.")
    @Nullable
    Integer count;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "With --generate: the same seed gives the same input. Default: any; a message tells which.")
    @Nullable
    Long seed;

    WheelsCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        if (count == null ? seed != null : file != null || showsPath) {
            throw misuse(count == null ? "cli.seedAlone" : "cli.generateAlone");
        }
        return count == null ? answerAll(file == null ? "-" : file) : generate(count);
    }

    private int generate(int cases) {
        long used = seed == null ? ThreadLocalRandom.current().nextInt(Recipe.SEEDS) : seed;
        terminal.print(cases + "\n");
        for (Lock lock : LockGenerator.generate(cases, used)) {
            terminal.print("\n" + LockNotation.caseOf(lock));
        }
        if (seed == null) {
            terminal.warn(terminal.text().get("cli.seedUsed", Long.toString(used)));
        }
        return ExitStatus.DONE;
    }

    private int answerAll(String path) throws InputError {
        boolean isStandardInput = path.equals("-");
        String name = isStandardInput ? LevelArgument.STANDARD_INPUT : path;
        try (InputStream in = isStandardInput ? terminal.in() : Files.newInputStream(Path.of(path))) {
            UvaLockReader cases = new UvaLockReader(name, in, terminal::flush);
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
        List<Integer> numbers = Solver.open(lock).orElse(List.of());
        terminal.print(Integer.toString(numbers.size() - 1));
        for (int i = 0; showsPath && i < numbers.size(); i++) {
            terminal.print(" " + Lock.digitsOf(numbers.get(i)));
        }
        terminal.print("\n");
    }
}
