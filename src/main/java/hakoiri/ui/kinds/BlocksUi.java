package hakoiri.ui.kinds;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.ui.board.Animator;
import hakoiri.ui.board.BlocksView;
import hakoiri.ui.board.PuzzleUi;
import hakoiri.ui.board.PuzzleView;
import hakoiri.ui.editor.Editor;
import hakoiri.ui.model.BoardModel;
import java.util.Optional;

/** The view and the editor of sliding blocks. */
public final class BlocksUi implements PuzzleUi<BlocksPuzzle> {
    @Override
    public PuzzleView view(BlocksPuzzle puzzle, BoardModel model, Animator animator) {
        return new BlocksView(puzzle, model, animator);
    }

    @Override
    public Optional<Level> edit(Level level, BlocksPuzzle puzzle, Context context) {
        return new Editor(new Entry.Board(level, puzzle), context).edit();
    }
}
