package hakoiri.audit;

import hakoiri.answers.grids.SearchLog;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** Speaks of pieces as a log shows them: by its own symbols and by their places, and never by a name that only the level has. */
record LogWording(Puzzle puzzle, SearchLog log) {
    Phrase piece(Position board, int piece) {
        if (!(puzzle instanceof BlocksPuzzle blocks)) {
            return puzzle.wording().describe(piece);
        }
        List<String> cells = log.draw(board).cells();
        String symbols = blocks.cellsOf(board, piece).stream()
                .map(cell -> cells.get(blocks.box().indexOf(cell)))
                .distinct()
                .collect(Collectors.joining());
        Cell anchor = blocks.anchorOf(board, piece);
        return Phrase.of("audit.piece", Text.plain(symbols), anchor.row() + 1, anchor.column() + 1);
    }

    Phrase move(Position before, Move move) {
        return Phrase.of("audit.move", piece(before, move.piece()), move.pathInWords());
    }

    Phrase obstacle(Position board, Step step) {
        if (puzzle instanceof BlocksPuzzle blocks
                && blocks.pieces().get(step.piece()).mayGo(step.direction())) {
            for (Cell offset : blocks.pieces().get(step.piece()).shape().front(step.direction())) {
                int other = blocks.pieceAt(
                        board, blocks.anchorOf(board, step.piece()).plus(offset));
                if (other != BlocksPuzzle.NO_PIECE) {
                    return Phrase.of("obstacle.piece", piece(board, other));
                }
            }
        }
        return puzzle.wording().describeObstacle(board, step);
    }
}
