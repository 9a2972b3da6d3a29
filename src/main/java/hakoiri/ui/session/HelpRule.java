package hakoiri.ui.session;

import hakoiri.play.Aid;
import hakoiri.play.Game;
import hakoiri.play.Guide;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.Hints;
import hakoiri.ui.search.SearchRun;
import hakoiri.ui.settings.Pane;
import java.lang.ref.WeakReference;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides what counts as help, and is the only class that records any.
 *
 * <ul>
 *   <li>Being told a move counts at once: by a hint, a solution, or the review's better move.
 *   <li>A guide that is merely on show counts only when the player moves under it.
 *   <li>Help after a win did not help with it, but counts if the player undoes the win and plays on.
 * </ul>
 */
final class HelpRule {
    private final OpenLevel level;
    private final Game game;
    /** It is weak, so that the tree of a search that was dropped can be freed. */
    private WeakReference<@Nullable SearchRun> countedSearch = new WeakReference<>(null);

    private Optional<Guide> afterWin = Optional.empty();

    HelpRule(OpenLevel level, Game game) {
        this.level = level;
        this.game = game;
    }

    void connect(BoardModel board) {
        board.hinted.then(() -> note(game.aid().withHint()));
        board.guided.listen(this::count);
        board.moving.then(() -> onShow().ifPresent(this::count));
        board.moved.then(this::leaveWin);
    }

    /** The guide that the next move would count. */
    Optional<Guide> onShow() {
        Hints hints = level.hints();
        Pane pane = level.pane();
        if (pane == Pane.MAP && level.map().map().isPresent()) {
            return Optional.of(Guide.MAP);
        }
        if (pane == Pane.REVIEW && (level.review().canJudge() || level.review().isOfOtherGame())) {
            return Optional.of(Guide.REVIEW);
        }
        boolean showsSearch = pane == Pane.SOLUTION
                || pane == Pane.TREE
                || (pane == Pane.MAP && level.map().maze().isPresent());
        if (showsSearch && level.search().solution().isPresent()) {
            return Optional.of(Guide.SOLVER);
        }
        return hints.isCounting() && hints.left(game.position()).isPresent()
                ? Optional.of(Guide.MOVES_LEFT)
                : Optional.empty();
    }

    void countWhatIsTold() {
        // A solution counts once, so that a restart can leave it behind.
        level.search()
                .run()
                .filter(run -> run.solution().isPresent() && !countedSearch.refersTo(run))
                .ifPresent(run -> {
                    countedSearch = new WeakReference<>(run);
                    count(Guide.SOLVER);
                });
        if (level.review().showsBetterMove()) {
            count(Guide.REVIEW);
        }
    }

    private void count(Guide guide) {
        if (game.isWon()) {
            afterWin = Optional.of(afterWin.orElse(guide));
        } else {
            note(game.aid().with(guide));
        }
    }

    private void leaveWin() {
        if (!game.isWon()) {
            afterWin.filter(guide -> game.counts().steps() > 0).ifPresent(this::count);
            afterWin = Optional.empty();
        }
    }

    private void note(Aid aid) {
        if (!aid.equals(game.aid())) {
            game.noteAid(before -> aid);
            level.board().advanced.send(game);
        }
    }
}
