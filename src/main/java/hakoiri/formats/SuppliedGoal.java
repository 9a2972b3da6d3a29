package hakoiri.formats;

import hakoiri.blocks.tiles.TileGoal;
import hakoiri.text.Phrase;
import java.util.List;

/**
 * The goal that tiles were given because their text has none.
 *
 * @param isDefault whether nothing spoke for it, neither the file's format nor the user
 */
public record SuppliedGoal(TileGoal goal, boolean isDefault) {
    Phrase note() {
        List<TileGoal> others = goal.others();
        return Phrase.of(
                "foreign.tiles.goal",
                goal.id(),
                goal.describe(),
                others.get(0).id(),
                others.get(1).id());
    }
}
