package hakoiri.play;

import hakoiri.puzzle.Step;
import java.util.List;

/**
 * What one key, drag or command did to a game.
 *
 * @param fromStart whether the steps are taken from the level's start, and not from where the game stood
 */
public record Turn(boolean fromStart, List<Step> steps) {
    public static final Turn RESTART = new Turn(true, List.of());

    public Turn {
        steps = List.copyOf(steps);
    }

    public static Turn of(List<Step> steps) {
        return new Turn(false, steps);
    }

    public boolean isRestart() {
        return fromStart && steps.isEmpty();
    }
}
