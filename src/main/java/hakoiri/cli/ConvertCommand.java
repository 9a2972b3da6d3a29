package hakoiri.cli;

import hakoiri.formats.Entry;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Print each board in the clean notation.")
final class ConvertCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "LEVEL", description = Cli.LEVEL_HELP)
    List<String> levels = new ArrayList<>();

    private int status = ExitStatus.DONE;

    ConvertCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() {
        SetPrinter printer = new SetPrinter(terminal);
        for (String level : levels) {
            List<Entry> entries = entriesOf(level);
            for (int index = 0; index < entries.size(); index++) {
                if (!convert(entries.get(index), printer)) {
                    String next = Text.plain(entries.size() == 1 ? level : level + ":" + (index + 1));
                    terminal.warn(terminal.text().get("cli.conversionFull", printer.printed(), next));
                    return ExitStatus.LIMIT;
                }
            }
        }
        return status;
    }

    private List<Entry> entriesOf(String level) {
        try {
            return terminal.entries(level);
        } catch (InputError error) {
            refuse(error);
            return List.of();
        }
    }

    /** Returns false if the output is full. A bad board is reported, and does not stop the others. */
    private boolean convert(Entry entry, SetPrinter printer) {
        try {
            Entry.Reading reading = entry.read();
            if (!printer.print(reading.level())) {
                return false;
            }
            if (!reading.notes().isEmpty()) {
                String notes = terminal.text().get("inferred", Phrase.joined(reading.notes()));
                terminal.warn(terminal.titleOf(reading.level()) + ": " + notes);
            }
        } catch (InputError error) {
            refuse(error);
        }
        return true;
    }

    private void refuse(InputError error) {
        terminal.report(error);
        status = ExitStatus.BAD_INPUT;
    }
}
