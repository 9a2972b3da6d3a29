package hakoiri.cli;

import hakoiri.text.InputError;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all commands share: their streams, and {@code --help}. */
@Command(sortOptions = false)
abstract class Subcommand implements Callable<Integer> {
    Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean wantsHelp;

    Subcommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns the exit status. */
    abstract int run() throws InputError, IOException;

    @Override
    public final Integer call() throws InputError, IOException {
        int status = run();
        terminal.flush();
        return status;
    }
}
