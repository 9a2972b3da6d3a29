package hakoiri.cli;

import hakoiri.level.Catalogue;
import hakoiri.level.Level;
import hakoiri.text.Phrase;
import java.util.Locale;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the shipped levels.")
final class ListCommand extends Subcommand {
    ListCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() {
        for (Catalogue.ShippedLevel item : Catalogue.items()) {
            Level level = item.level();
            Phrase par = level.par().isPresent()
                    ? level.puzzle().wording().amount(level.par().getAsInt(), level.metric())
                    : Phrase.literal("");
            terminal.print(String.format(
                                    Locale.ROOT,
                                    "%-19s %-24s %s",
                                    item.name(),
                                    terminal.titleOf(level),
                                    terminal.text().get(par))
                            .strip()
                    + "\n");
        }
        return ExitStatus.DONE;
    }
}
