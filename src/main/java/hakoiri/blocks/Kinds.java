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

    public Kinds(List<Piece> pieces) {
        this.pieces = pieces;
        kindOfPiece = new int[pieces.size()];
        Map<Shape, Integer> plainKinds = new HashMap<>();
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            Integer known = piece.isSpecial() ? null : plainKinds.putIfAbsent(piece.shape(), members.size());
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

    /** A piece that stands for its kind. */
    public Piece sample(int kind) {
        return pieces.get(members.get(kind).get(0));
    }
}
