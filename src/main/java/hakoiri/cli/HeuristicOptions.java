package hakoiri.cli;

import static java.util.Objects.requireNonNullElse;

import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.text.InputError;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs or judges an informed search. */
final class HeuristicOptions {
    @Option(
            names = "--heuristic",
            paramLabel = "H",
            description =
                    "For greedy, astar and idastar: zero, misplaced, manhattan, conflicts (tiles), patterns (tiles, up to 16 cells) or blockers (blocks). Default: one that can be worked out by hand where the search is shown, and else the strongest.")
    @Nullable
    HeuristicName name;

    @Option(
            names = "--weight",
            paramLabel = "W",
            converter = Values.Weight.class,
            description = "Multiply h by this. Above 1, a solution may not be the shortest.")
    @Nullable
    Double weight;

    /** The plan with these options, which must suit its algorithm and its level. */
    Plan applyTo(Plan plan, String title) throws InputError {
        InputError.Place place = InputError.Place.wholeOf(title);
        if ((name != null || weight != null) && !plan.algorithm().usesHeuristic()) {
            throw place.error(
                    "cli.notInformed",
                    name != null ? "--heuristic" : "--weight",
                    plan.algorithm().id());
        }
        List<HeuristicName> suiting = Domain.of(plan.problem()).heuristics();
        if (name != null && !suiting.contains(name)) {
            throw place.error(
                    "cli.unsuitedHeuristic",
                    name.id(),
                    suiting.stream().map(HeuristicName::id).collect(Collectors.joining(", ")));
        }
        return plan.with(Optional.ofNullable(name), requireNonNullElse(weight, 1.0));
    }
}
