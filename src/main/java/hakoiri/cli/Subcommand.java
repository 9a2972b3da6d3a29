package hakoiri.cli;

import static java.util.Objects.requireNonNull;

import hakoiri.text.InputError;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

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

    @Spec
    @Nullable
    CommandSpec spec;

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

    /** The error for options that do not go together. */
    ParameterException misuse(String key, Object... values) {
        return new ParameterException(
                requireNonNull(spec).commandLine(), terminal.text().get(key, values));
    }
}
