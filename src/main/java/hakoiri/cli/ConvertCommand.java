package hakoiri.cli;

import hakoiri.formats.Entry;
import hakoiri.level.LevelWriter;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Print each board in the clean notation.")
final class ConvertCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    List<String> levels = new ArrayList<>();

    private boolean isFirstBoard = true;
    private int status = ExitStatus.DONE;

    ConvertCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() {
        for (String level : levels) {
            try {
                terminal.entries(level).forEach(this::convert);
            } catch (InputError error) {
                refuse(error);
            }
        }
        return status;
    }

    private void convert(Entry entry) {
        try {
            Entry.Reading reading = entry.read();
            terminal.print((isFirstBoard ? "" : "\n") + LevelWriter.write(reading.level()));
            isFirstBoard = false;
            if (!reading.notes().isEmpty()) {
                String notes = terminal.text().get("inferred", Phrase.joined(reading.notes()));
                terminal.warn(terminal.withInputNamed(reading.level().title()) + ": " + notes);
            }
        } catch (InputError error) {
            refuse(error);
        }
    }

    private void refuse(InputError error) {
        terminal.report(error);
        status = ExitStatus.BAD_INPUT;
    }
}
