package hakoiri.audit;

import hakoiri.answers.grids.SearchLog;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Speaks of pieces as a log shows them: by its own symbols and by their places, and never by a name that only the level has. */
record LogWording(Puzzle puzzle, SearchLog log) {
    Phrase piece(Position board, int piece) {
        if (!puzzle.piecesSlide()) {
            return puzzle.wording().describe(piece);
        }
        List<String> cells = log.draw(board).cells();
        String symbols = puzzle.gridCellsOf(board, piece).stream()
                .map(cells::get)
                .distinct()
                .collect(Collectors.joining());
        List<Integer> place = puzzle.wording().coordinates(board, piece);
        return Phrase.of("audit.piece", Text.plain(symbols), place.get(0), place.get(1));
    }

    Phrase move(Position before, Move move) {
        return Phrase.of("audit.move", piece(before, move.piece()), move.pathInWords());
    }

    Phrase obstacle(Position board, Step step) {
        OptionalInt blocker = puzzle.blockerOf(board, step);
        return blocker.isPresent()
                ? Phrase.of("obstacle.piece", piece(board, blocker.getAsInt()))
                : puzzle.wording().describeObstacle(board, step);
    }
}
