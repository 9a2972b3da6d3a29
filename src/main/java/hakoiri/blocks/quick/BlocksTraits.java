package hakoiri.blocks.quick;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Piece;
import hakoiri.engine.PackedWords;
import hakoiri.puzzle.Position;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the beam search tells boards of blocks apart by. A board's class is where its goal pieces, its large pieces and its
 * empty cells are. A fact is a piece's kind and place, together with the place of the goal piece. Plain singles have no facts.
 */
final class BlocksTraits {
    private static final int FEWEST_CELLS_OF_LARGE_PIECE = 3;

    /** Cells are hashed as powers of this odd number, so a piece's cells hash to those of its shape times its anchor's. */
    private static final long BASE = 0x9E3779B97F4A7C15L;

    private static final long[] POWERS = new long[Box.MAX_SIDE * (Box.MAX_SIDE + 1)];

    static {
        POWERS[0] = 1;
        for (int i = 1; i < POWERS.length; i++) {
            POWERS[i] = POWERS[i - 1] * BASE;
        }
    }

    private final Kinds kinds;
    private final List<GoalPiece> goalPieces;
    private final long[] shapeHashes;
    private final int[] piecesWithFacts;
    private final boolean[] isInClass;

    BlocksTraits(BlocksPuzzle puzzle, Kinds kinds, List<GoalPiece> goalPieces) {
        this.kinds = kinds;
        this.goalPieces = goalPieces;
        List<Piece> pieces = puzzle.pieces();
        shapeHashes = new long[pieces.size()];
        isInClass = new boolean[pieces.size()];
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            for (Cell cell : piece.shape().cells()) {
                // A cell may lie to the left of its anchor, so a row is added to keep the power positive.
                shapeHashes[i] += POWERS[(cell.row() + 1) * Box.MAX_SIDE + cell.column()];
            }
            isInClass[i] =
                    piece.goal() != null || piece.isMaiden() || piece.shape().size() >= FEWEST_CELLS_OF_LARGE_PIECE;
        }
        piecesWithFacts = IntStream.range(0, pieces.size())
                .filter(i -> isInClass[i] || pieces.get(i).shape().size() > 1)
                .toArray();
    }

    int count() {
        return 1 + Math.max(1, piecesWithFacts.length);
    }

    void fill(Position position, int estimate, long[] traits) {
        // Several goals have too many arrangements to tell apart, so their total distance stands for them.
        long context =
                goalPieces.size() == 1 ? position.placeOf(goalPieces.get(0).piece()) : estimate;
        long equivalenceClass = hashOfLargePieces(position);
        for (int piece = 0; piece < shapeHashes.length; piece++) {
            equivalenceClass += shapeHashes[piece] * POWERS[position.placeOf(piece)];
        }
        for (int i = 0; i < piecesWithFacts.length; i++) {
            int piece = piecesWithFacts[i];
            traits[1 + i] = context << Integer.SIZE | placementOf(position, piece);
        }
        traits[0] = equivalenceClass;
    }

    /** Goal pieces count as large. It is a sum, so that the order of like pieces does not matter. */
    long hashOfLargePieces(Position position) {
        long hash = 0;
        for (int piece : piecesWithFacts) {
            hash += isInClass[piece] ? PackedWords.mix(PackedWords.mix(placementOf(position, piece))) : 0;
        }
        return hash;
    }

    private long placementOf(Position position, int piece) {
        return (kinds.of(piece) + 1L) << Short.SIZE | position.placeOf(piece);
    }
}
