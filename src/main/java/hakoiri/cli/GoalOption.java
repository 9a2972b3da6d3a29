package hakoiri.cli;

import hakoiri.blocks.tiles.TileGoal;
import picocli.CommandLine.Option;

/** {@code --goal}, which {@link Cli} adds to every command that reads a level. The command's terminal applies it. */
final class GoalOption {
    private final Subcommand command;

    GoalOption(Subcommand command) {
        this.command = command;
    }

    @Option(
            names = "--goal",
            paramLabel = "NAME",
            order = 97,
            converter = Values.GoalName.class,
            description =
                    "The goal of tiles that give none: gap-last, gap-first or spiral. Default: their format's, or else gap-last.")
    void choose(TileGoal goal) {
        command.terminal = command.terminal.withGoal(goal);
    }
}
