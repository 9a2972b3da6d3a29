package hakoiri.ui.session;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.store.RecentLevels;

/** Enters one open level in the list of recent levels, unless the catalogue or the library has it. */
final class RecentKeeper {
    private final RecentLevels recent;
    private final LevelOrder order;
    private final Game game;
    private boolean isEntered;
    private boolean isEnteredAsPlayed;

    RecentKeeper(RecentLevels recent, LevelOrder order, Game game) {
        this.recent = recent;
        this.order = order;
        this.game = game;
    }

    /** Does something only the first time, and again after the first move. */
    void enter() {
        boolean isPlayed = !game.history().turns().isEmpty();
        if (isEnteredAsPlayed || (isEntered && !isPlayed)) {
            return;
        }
        isEntered = true;
        isEnteredAsPlayed = isPlayed;
        Level level = game.level();
        if (order.indexInCatalogue(level) < 0 && order.inLibrary(level).isEmpty()) {
            recent.add(new RecentLevels.RecentLevel(level, isPlayed, ""));
        }
    }
}
