package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.level.notation.Headers;
import hakoiri.puzzle.Direction;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Notes on the symbols that mean something special: {@code I}, {@code D}, {@code -} and small letters. Someone who does not write the
 * clean notation may have meant something else by them.
 */
final class PieceNotes {
    private static final String SINGLE = "I";

    private PieceNotes() {}

    static List<Phrase> of(BlocksPuzzle puzzle, Headers headers, boolean isClean) {
        List<Phrase> notes = new ArrayList<>();
        if (headers.get("singles").isEmpty() && isSplitWorthANote(puzzle.pieces(), isClean)) {
            notes.add(Phrase.of("inferred.singles"));
        }
        if (!isClean && !puzzle.hasGoal() && headers.get("maiden").isEmpty() && isMaidenSmall(puzzle.pieces())) {
            notes.add(Phrase.of("inferred.smallMaiden"));
        }
        if (!isClean
                && puzzle.box().cells().stream().anyMatch(cell -> puzzle.box().at(cell) == Terrain.GATE)) {
            notes.add(Phrase.of("inferred.gate"));
        }
        if (!isClean && hasBothCasesOfALetter(puzzle.pieces())) {
            notes.add(Phrase.of("inferred.cases"));
        }
        return notes;
    }

    /** In the clean notation the split is the rule. It is in doubt only if all the I cells could be one piece. */
    private static boolean isSplitWorthANote(List<Piece> pieces, boolean isClean) {
        Set<Cell> cells = pieces.stream()
                .filter(piece -> piece.name().equals(SINGLE))
                .map(Piece::start)
                .collect(Collectors.toSet());
        int touching = cells.stream()
                .filter(cell -> Stream.of(Direction.values()).map(cell::next).anyMatch(cells::contains))
                .findAny()
                .map(cell -> cell.connected(cells::contains).size())
                .orElse(0);
        return touching > 1 && (!isClean || (touching == cells.size() && isOrdinaryName(pieces)));
    }

    /** Whether I seems to be a name like any other: the names run through the alphabet, or singles have their own. */
    private static boolean isOrdinaryName(List<Piece> pieces) {
        Set<String> names = pieces.stream().map(Piece::name).collect(Collectors.toSet());
        return names.containsAll(List.of("H", "J"))
                || names.containsAll(List.of("A", "B", "C", "D", "E", "F", "G", "H"))
                || pieces.stream()
                        .anyMatch(piece ->
                                piece.shape().size() == 1 && !piece.name().equals(SINGLE) && !piece.isMaiden());
    }

    private static boolean hasBothCasesOfALetter(List<Piece> pieces) {
        Set<String> names = pieces.stream().map(Piece::name).collect(Collectors.toSet());
        return names.stream().map(CellParser::capitals).distinct().count() < names.size();
    }

    private static boolean isMaidenSmall(List<Piece> pieces) {
        int largest =
                pieces.stream().mapToInt(piece -> piece.shape().size()).max().orElse(0);
        return pieces.stream()
                .anyMatch(piece -> piece.isMaiden() && piece.shape().size() < largest);
    }
}
