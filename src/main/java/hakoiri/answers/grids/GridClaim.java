package hakoiri.answers.grids;

import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Task;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.text.Phrase;
import java.util.List;

/** The board after one move of one piece. A board that only repeats the last one is no move at all. */
record GridClaim(int line, List<String> cells, Task task, Legend legend) implements Claim {
    @Override
    public List<Way> waysFrom(Position board) {
        if (shows(board)) {
            return List.of(Way.staying(board, false));
        }
        List<Integer> movers = legend.movers(board, cells);
        if (movers.size() != 1) {
            return List.of();
        }
        int piece = movers.get(0);
        return Way.to(task, board, piece, this::shows)
                .or(() -> Way.out(task, board, piece, (next, way) -> legend.showsLeaving(next, way, cells)))
                .stream()
                .toList();
    }

    private boolean shows(Position board) {
        return legend.draw(board).equals(cells);
    }

    @Override
    public Phrase whyIllegal(Position board) {
        Puzzle puzzle = task.puzzle();
        for (Successor forbidden : puzzle.forbiddenMoves(board)) {
            if (shows(forbidden.position())) {
                return puzzle.wording()
                        .describeRefusal(board, forbidden.move().steps().get(0));
            }
        }
        List<String> movers = legend.movers(board, cells).stream()
                .map(puzzle.wording()::labelOf)
                .sorted()
                .toList();
        if (movers.isEmpty() || !puzzle.piecesSlide()) {
            return Phrase.of("answer.notOneMove");
        }
        return Phrase.of(
                movers.size() > 1
                        ? "answer.severalMoved"
                        : "answer.noWayThere." + task.reach().id(),
                String.join(", ", movers));
    }
}
