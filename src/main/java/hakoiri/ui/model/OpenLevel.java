package hakoiri.ui.model;

import hakoiri.play.Game;
import hakoiri.ui.kit.Signal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that belongs to the open level: its game, its hints, its search and the playback of its solution. None of
 * them ever moves on to another level. Opening one makes a new {@code OpenLevel} and new views of it, so no view can see
 * one level's board with another's distances.
 */
public final class OpenLevel {
    /** Something that a view may show has changed. */
    public final Signal<OpenLevel> changed = new Signal<>();

    private final BoardModel board;
    private final Hints hints;
    private final SearchModel search;
    private final SearchStepper stepper;
    private final Playback playback;
    private final Comparison comparison;
    private final Consumer<Game> save;
    private @Nullable MapModel map;

    OpenLevel(
            Game game, SearchSettings settings, Preferences preferences, Consumer<Game> save, Consumer<Pane> showPane) {
        this.save = save;
        board = new BoardModel(game);
        board.passArrowsWhen(preferences::passesArrows);
        hints = new Hints(board, Integer.MAX_VALUE);
        search = new SearchModel(board, settings, showPane);
        stepper = new SearchStepper(board, search, preferences);
        playback = new Playback(board, search, preferences);
        comparison = new Comparison(board, search::settings);
        connect();
        hints.setCounting(preferences.showsMovesLeft());
    }

    public BoardModel board() {
        return board;
    }

    public Hints hints() {
        return hints;
    }

    public SearchModel search() {
        return search;
    }

    public SearchStepper stepper() {
        return stepper;
    }

    public Playback playback() {
        return playback;
    }

    /** It is made on first use, so that the window's start loads none of the map's classes. */
    public MapModel map() {
        if (map == null) {
            map = new MapModel(board);
        }
        return map;
    }

    void setMapShown(boolean isShown) {
        if (isShown || map != null) {
            map().setShown(isShown);
        }
    }

    public Comparison comparison() {
        return comparison;
    }

    public boolean canStop() {
        return search.isRunning()
                || (map != null && map.isBusy())
                || playback.isPlaying()
                || hints.isBusy()
                || comparison.isRunning()
                || board.preview().isPresent();
    }

    public void stop() {
        playback.pause();
        stepper.stop();
        search.cancel();
        hints.cancel();
        if (map != null) {
            map.cancel();
        }
        comparison.stop();
        board.endPreview();
    }

    /** Forgets the views, which are about to be replaced by new ones. */
    public void dropViews() {
        disconnect();
        connect();
    }

    /** The views are dropped first, so that a fault in one of them cannot keep the work from stopping. */
    void close() {
        disconnect();
        stop();
    }

    private void connect() {
        board.moved.then(() -> {
            playback.boardMoved();
            search.cancel();
            hints.boardMoved();
            if (map != null) {
                map.noteHelp();
            }
        });
        board.advanced.listen(save);
        board.changed.then(() -> {
            playback.followSearch();
            changed.send(this);
        });
    }

    private void disconnect() {
        changed.clear();
        search.found.clear();
        board.clearListeners();
    }
}
