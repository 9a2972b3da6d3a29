package hakoiri;

import hakoiri.cli.Cli;
import hakoiri.cli.Terminal;
import java.util.List;

/** Starts the window or a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(List.of(args), Terminal.ofProcess()));
    }
}
