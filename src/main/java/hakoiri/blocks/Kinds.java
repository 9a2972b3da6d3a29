package hakoiri.blocks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sorts the pieces into kinds, numbered from 0. Pieces of one kind are interchangeable. */
public final class Kinds {
    private final List<Piece> pieces;
    private final List<List<Integer>> members = new ArrayList<>();
    private final int[] kindOfPiece;

    public Kinds(BlocksPuzzle puzzle) {
        pieces = puzzle.pieces();
        kindOfPiece = new int[pieces.size()];
        Map<Shape, Integer> freeKinds = new HashMap<>();
        Map<Shape, Integer> lengthwiseKinds = new HashMap<>();
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            Map<Shape, Integer> alike = piece.isLengthwise() ? lengthwiseKinds : freeKinds;
            Integer known = puzzle.isUnique(i) ? null : alike.putIfAbsent(piece.shape(), members.size());
            kindOfPiece[i] = known == null ? members.size() : known;
            if (known == null) {
                members.add(new ArrayList<>());
            }
            members.get(kindOfPiece[i]).add(i);
        }
    }

    public int count() {
        return members.size();
    }

    public int of(int piece) {
        return kindOfPiece[piece];
    }

    public List<Integer> members(int kind) {
        return members.get(kind);
    }

    /** The kinds whose pieces may fill a goal. */
    public int[] filling(Goal goal) {
        return goal.fillers().stream().mapToInt(this::of).distinct().toArray();
    }

    /** A piece that stands for its kind. */
    public Piece sample(int kind) {
        return pieces.get(members.get(kind).get(0));
    }
}
