package hakoiri.ui.editor;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** What a stroke over the picture does. */
enum Tool {
    PIECE(Draft::drawn),
    MOVE(Draft::moved),
    MAIDEN(Draft::crowned),
    WALL((draft, stroke) -> draft.paved(stroke, Terrain.WALL)),
    DOOR((draft, stroke) -> draft.paved(stroke, Terrain.DOOR)),
    GATE((draft, stroke) -> draft.paved(stroke, Terrain.GATE)),
    GOAL(Draft::aimed),
    ERASE((draft, stroke) -> draft.paved(stroke, Terrain.FLOOR));

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiFunction<Draft, List<Cell>, Draft> effect;

    Tool(BiFunction<Draft, List<Cell>, Draft> effect) {
        this.effect = effect;
    }

    Draft apply(Draft draft, List<Cell> stroke) {
        return effect.apply(draft, stroke);
    }

    String id() {
        return "tool." + name().toLowerCase(Locale.ROOT);
    }
}
