package hakoiri.ui.review;

import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Distances;
import hakoiri.solve.TileDistances;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.Hints;
import hakoiri.ui.kit.BackgroundJob;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures the game under review in the background, board by board, where its level is tiles and too big to map. */
final class GameMeasure {
    private final BoardModel board;
    private final BackgroundJob job = new BackgroundJob();

    // The game that was last asked for.
    private @Nullable Problem problem;
    private @Nullable List<Step> steps;

    private Optional<TileDistances> measured = Optional.empty();
    private Optional<Distances> distances = Optional.empty();

    private boolean hasSucceeded;

    GameMeasure(BoardModel board) {
        this.board = board;
    }

    /** Starts on a game, unless that is the one that it last started on. */
    void need(Problem ofGame, List<Step> stepsOfGame) {
        if (isOf(ofGame, stepsOfGame)) {
            return;
        }
        cancel();
        measured = ofGame.equals(problem) ? measured : TileDistances.of(ofGame);
        problem = ofGame;
        steps = stepsOfGame;
        measured.ifPresent(tiles -> {
            SearchControl control = new SearchControl(Hints.TIME_OUT);
            job.start(
                    control,
                    () -> tiles.along(stepsOfGame, control),
                    outcome -> {
                        distances = outcome.result();
                        hasSucceeded |= distances.isPresent();
                        board.announceChange();
                    },
                    fault -> board.say(BackgroundJob.describe(fault)));
            board.announceChange();
        });
    }

    /** The distances along this game, once they are known. */
    Optional<Distances> along(Problem ofGame, List<Step> stepsOfGame) {
        return distances.filter(known -> isOf(ofGame, stepsOfGame));
    }

    private boolean isOf(Problem ofGame, List<Step> stepsOfGame) {
        return ofGame.equals(problem) && stepsOfGame.equals(steps);
    }

    /** Whether it has measured any game. */
    boolean hasSucceeded() {
        return hasSucceeded;
    }

    boolean isBusy() {
        return job.isBusy();
    }

    /** What it has measured so far is kept for the next time. */
    void cancel() {
        job.cancel();
        steps = null;
        distances = Optional.empty();
    }
}
