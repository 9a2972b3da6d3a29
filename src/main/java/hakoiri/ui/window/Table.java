package hakoiri.ui.window;

import hakoiri.play.Game;
import hakoiri.text.Text;
import hakoiri.ui.model.BoardModel;
import hakoiri.ui.model.Hints;
import hakoiri.ui.model.Playback;
import hakoiri.ui.model.SearchModel;

/** The parts of a game in progress that the window's bars, panes and menus all look at. */
record Table(
        Text text, BoardModel session, SearchModel solver, Playback playback, Hints hints, Preferences preferences) {
    static Table of(Text text, Game game, Preferences preferences) {
        BoardModel session = new BoardModel(game);
        SearchModel solver = new SearchModel(session);
        Playback playback = new Playback(session, solver);
        Hints hints = new Hints(session, Integer.MAX_VALUE);
        int usualSpeed = playback.speed();
        playback.setSpeed(preferences.speed(usualSpeed));
        playback.changed.then(() -> {
            if (playback.speed() != preferences.speed(usualSpeed)) {
                preferences.setSpeed(playback.speed());
            }
        });
        return new Table(text, session, solver, playback, hints, preferences);
    }

    void onChange(Runnable reaction) {
        session.changed.then(reaction);
        solver.changed.then(reaction);
        playback.changed.then(reaction);
        hints.changed.then(reaction);
    }

    boolean canStop() {
        return solver.isRunning()
                || playback.isPlaying()
                || hints.isBusy()
                || session.preview().isPresent();
    }

    void stop() {
        playback.pause();
        solver.cancel();
        hints.cancel();
        session.endPreview();
    }
}
