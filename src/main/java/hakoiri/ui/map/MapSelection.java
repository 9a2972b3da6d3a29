package hakoiri.ui.map;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.ui.board.BoardModel;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The board of the map that is selected, and the one under the pointer. The latter, or else the former, is previewed. */
final class MapSelection {
    private final BoardModel game;
    private final MapModel model;
    private int selected = BoardGraph.ABSENT;
    private int pointed = BoardGraph.ABSENT;

    /** The preview that the map put up, so that it never ends one that is another view's. */
    private BoardModel.@Nullable Preview shown;

    MapSelection(BoardModel game, MapModel model) {
        this.game = game;
        this.model = model;
    }

    OptionalInt selected() {
        return optional(selected);
    }

    OptionalInt pointed() {
        return optional(pointed);
    }

    void select(int board) {
        selected = board;
        preview(board);
    }

    void point(int board) {
        if (board != pointed) {
            pointed = board;
            preview(pointed != BoardGraph.ABSENT ? pointed : selected);
        }
    }

    /** A move, Escape or another view has ended the preview, and the selection goes with it. */
    void followModel() {
        if (!isOnShow() || model.map().isEmpty()) {
            selected = BoardGraph.ABSENT;
            pointed = BoardGraph.ABSENT;
        }
    }

    private boolean isOnShow() {
        return game.preview().filter(preview -> preview.equals(shown)).isPresent();
    }

    private void preview(int board) {
        if (board != BoardGraph.ABSENT) {
            shown = model.previewOf(board);
            game.showPreview(shown);
        } else if (isOnShow()) {
            game.endPreview();
        }
    }

    private static OptionalInt optional(int board) {
        return board == BoardGraph.ABSENT ? OptionalInt.empty() : OptionalInt.of(board);
    }
}
