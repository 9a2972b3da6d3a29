package hakoiri.answers;

import hakoiri.formats.Spelling;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/**
 * The board after one move of one piece. A board that only repeats the last one is no move at all.
 *
 * @param cells as the spelling gives them, row after row
 */
record GridClaim(int line, List<String> cells, Spelling spelling) implements Claim {
    private static final Move STAY = new Move(0, List.of());

    /** A grid shows only names, so it singles out no piece. */
    @Override
    public List<Integer> pieces() {
        return List.of();
    }

    @Override
    public List<Successor> readings(Puzzle puzzle, Position from) {
        if (shows(from)) {
            return List.of(new Successor(STAY, from));
        }
        // A block that moves leaves a cell that had its name, so the others need seldom be tried.
        Set<String> changed = changedFrom(puzzle, from);
        List<Successor> likely = movesHere(
                puzzle, from, piece -> changed.contains(puzzle.wording().nameOf(piece)));
        return likely.isEmpty() ? movesHere(puzzle, from, piece -> true) : likely;
    }

    private boolean shows(Position position) {
        return spelling.cells().apply(position).equals(cells);
    }

    private List<Successor> movesHere(Puzzle puzzle, Position from, IntPredicate mayMove) {
        List<Successor> found = new ArrayList<>();
        for (int piece = 0; piece < from.pieces(); piece++) {
            if (mayMove.test(piece)) {
                LegalMoves.firstOfPiece(puzzle, from, piece, puzzle.metrics().get(0), next -> shows(next.position()))
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    @Override
    public Phrase whyIllegal(Puzzle puzzle, Position from) {
        for (Successor forbidden : puzzle.forbiddenMoves(from)) {
            if (shows(forbidden.position())) {
                return puzzle.wording()
                        .describeRefusal(from, forbidden.move().steps().get(0));
            }
        }
        List<String> before = spelling.cells().apply(from);
        Set<String> changed = changedFrom(puzzle, from);
        if (!before.contains("") || !sorted(before).equals(sorted(cells))) {
            return Phrase.of(before.contains("") ? "answer.otherPieces" : "answer.notOneMove");
        }
        return Phrase.of(changed.size() > 1 ? "answer.severalMoved" : "answer.noWayThere", String.join(", ", changed));
    }

    /** The names of the pieces that stood in the cells that have changed. */
    private Set<String> changedFrom(Puzzle puzzle, Position from) {
        List<String> before = spelling.cells().apply(from);
        List<String> names = puzzle.grid(from).cells();
        Set<String> changed = new TreeSet<>();
        for (int i = 0; i < cells.size(); i++) {
            if (!before.get(i).equals(cells.get(i)) && !before.get(i).isEmpty()) {
                changed.add(names.get(i));
            }
        }
        return changed;
    }

    private static List<String> sorted(List<String> symbols) {
        return symbols.stream().sorted().toList();
    }
}
