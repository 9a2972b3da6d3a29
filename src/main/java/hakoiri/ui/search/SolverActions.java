package hakoiri.ui.search;

import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.UserAction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What the user can ask of the solver, from the menu or from a pane. */
public record SolverActions(
        UserAction breadthFirst,
        UserAction deepening,
        UserAction quick,
        UserAction solve,
        UserAction play,
        UserAction back,
        UserAction forward,
        UserAction runSearch,
        UserAction stepBoard,
        UserAction stepDepth,
        UserAction stepBack,
        UserAction startOver,
        UserAction reveal,
        UserAction findMine,
        UserAction playHere) {

    /** The stepper is that of the searches on show. Space runs them while {@code playsSearch} holds, and else plays the solution. */
    public static SolverActions of(
            Text text,
            Puzzle puzzle,
            SearchModel search,
            Supplier<SearchStepper> stepper,
            Playback playback,
            TreeFinder finder,
            BooleanSupplier playsSearch) {
        Algorithm usual = Plan.usualAlgorithm(puzzle);

        return new SolverActions(
                new UserAction(text, "solveUsual", () -> search.solve(usual))
                        .label(text.get(usual == Algorithm.BFS ? "action.solveUsual" : "action.solveTiles"))
                        .key("F5"),
                new UserAction(text, "iddfs", () -> search.solve(Algorithm.IDDFS)).key("shift F5"),
                new UserAction(text, "quick", () -> search.solve(Algorithm.QUICK)).key("ctrl F5"),
                new UserAction(
                                text,
                                "solve",
                                () -> search.solve(search.strategy().algorithm()))
                        .icon(ActionIcon.SOLVE),
                new UserAction(text, "play", () -> play(playsSearch.getAsBoolean(), stepper.get(), playback))
                        .key("SPACE")
                        .icon(ActionIcon.PLAY),
                new UserAction(text, "back", () -> playback.goTo(playback.progress() - 1))
                        .key("ctrl LEFT")
                        .icon(ActionIcon.BACK)
                        .when(() -> playback.progress() > 0),
                new UserAction(text, "forward", () -> playback.goTo(playback.progress() + 1))
                        .key("ctrl RIGHT")
                        .icon(ActionIcon.FORWARD)
                        .when(playback::canGoForward),
                new UserAction(text, "runSearch", () -> stepper.get().toggleRun())
                        .key("shift F8")
                        .icon(ActionIcon.PLAY),
                new UserAction(text, "stepBoard", () -> stepper.get().stepBoard())
                        .key("F7")
                        .icon(ActionIcon.FORWARD),
                new UserAction(text, "stepDepth", () -> stepper.get().stepDepth())
                        .key("F8")
                        .icon(ActionIcon.DEEPER),
                new UserAction(text, "stepBack", () -> stepper.get().stepBack())
                        .key("shift F7")
                        .icon(ActionIcon.BACK)
                        .when(() -> stepper.get().canStepBack()),
                new UserAction(text, "startOver", () -> stepper.get().startOver())
                        .key("ctrl F7")
                        .icon(ActionIcon.RESTART),
                new UserAction(text, "reveal", finder::revealSolution)
                        .key("ctrl G")
                        .when(() -> search.tree().isPresent()),
                new UserAction(text, "findMine", finder::findMyBoard)
                        .key("ctrl B")
                        .when(() -> search.tree().isPresent()),
                new UserAction(text, "playHere", search::playFromHere)
                        .key("ctrl ENTER")
                        .when(search::hasBoardInHand));
    }

    private static void play(boolean playsSearch, SearchStepper stepper, Playback playback) {
        if (playsSearch) {
            stepper.toggleRun();
        } else {
            playback.toggle();
        }
    }
}
