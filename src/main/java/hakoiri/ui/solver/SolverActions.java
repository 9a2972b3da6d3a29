package hakoiri.ui.solver;

import hakoiri.puzzle.Algorithm;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.model.BoardModel;
import hakoiri.ui.model.OpenLevel;
import hakoiri.ui.model.Playback;
import hakoiri.ui.model.SearchModel;

/** What the user can ask of the solver, from the menu or from the pane. */
public record SolverActions(
        UserAction breadthFirst,
        UserAction deepening,
        UserAction quick,
        UserAction solve,
        UserAction play,
        UserAction back,
        UserAction forward,
        UserAction pauseSearch,
        UserAction stepBoard,
        UserAction stepDepth) {

    public static SolverActions of(Text text, OpenLevel level) {
        BoardModel board = level.board();
        SearchModel solver = level.search();
        Playback playback = level.playback();
        return new SolverActions(
                new UserAction(text, "bfs", () -> solver.solve(Algorithm.BFS)).key("F5"),
                new UserAction(text, "iddfs", () -> solver.solve(Algorithm.IDDFS)).key("shift F5"),
                new UserAction(text, "quick", () -> solver.solve(Algorithm.QUICK)).key("ctrl F5"),
                new UserAction(
                                text,
                                "solve",
                                () -> solver.solve(solver.settings().algorithm()))
                        .icon(ActionIcon.SOLVE),
                new UserAction(text, "play", playback::toggle)
                        .key("SPACE")
                        .icon(ActionIcon.PLAY)
                        .when(() -> !board.game().isWon()),
                new UserAction(text, "back", () -> playback.goTo(playback.progress() - 1))
                        .key("ctrl LEFT")
                        .icon(ActionIcon.BACK)
                        .when(() -> playback.progress() > 0),
                new UserAction(text, "forward", () -> playback.goTo(playback.progress() + 1))
                        .key("ctrl RIGHT")
                        .icon(ActionIcon.FORWARD)
                        .when(playback::canGoForward),
                new UserAction(
                                text,
                                "pauseSearch",
                                () -> (solver.isPaused() ? (Runnable) solver::resume : (Runnable) solver::pause).run())
                        .key("shift F8")
                        .icon(ActionIcon.PAUSE)
                        .when(solver::canPause),
                new UserAction(text, "stepBoard", solver::stepBoard).key("F7").icon(ActionIcon.FORWARD),
                new UserAction(text, "stepDepth", solver::stepDepth).key("F8").icon(ActionIcon.DEEPER));
    }
}
