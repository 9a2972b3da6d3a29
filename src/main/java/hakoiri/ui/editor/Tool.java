package hakoiri.ui.editor;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** The editor's tools. Each changes a draft by a stroke, which is the list of cells that the user dragged over. */
enum Tool {
    PIECE(Draft::withPieceDrawn),
    MOVE(Draft::withPieceMoved),
    MAIDEN(Draft::withMaiden),
    WALL((draft, stroke) -> draft.withTerrain(stroke, Terrain.WALL)),
    DOOR((draft, stroke) -> draft.withTerrain(stroke, Terrain.DOOR)),
    GATE((draft, stroke) -> draft.withTerrain(stroke, Terrain.GATE)),
    GOAL(Draft::withGoalDrawn),
    ERASE((draft, stroke) -> draft.withTerrain(stroke, Terrain.FLOOR)),
    LENGTHWISE(Draft::withLengthwiseToggled);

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
