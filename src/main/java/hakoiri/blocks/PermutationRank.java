package hakoiri.blocks;

import hakoiri.puzzle.Position;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Short, exact names for boards. Read a board cell by cell, noting each empty cell and the kind of each piece at its
 * anchor: the list determines the board, and is a permutation of the same items for every board of a level. The id is
 * that permutation's rank. No hash is involved, so two boards never share an id.
 */
final class PermutationRank {
    /** Crockford's base 32, which has no letter that could be taken for a digit. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int BITS_PER_DIGIT = 5;
    private static final int GROUP = 4;
    /** Odd, so multiplying by it only shuffles the ids. It makes those of neighbouring boards look unlike. */
    private static final BigInteger SHUFFLE = new BigInteger("9E3779B97F4A7C15", 16);

    private final BlocksPuzzle puzzle;
    private final Kinds kinds;
    private final List<Cell> floor = new ArrayList<>();
    private final int empty;
    /** How many of each item are still to come: the kinds, then the empty cells. */
    private final int[] remaining;

    private final int digits;
    private int itemsLeft;
    private BigInteger permutationsLeft = BigInteger.ONE;

    /** Good for one conversion. */
    PermutationRank(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        kinds = new Kinds(puzzle);
        for (Cell cell : puzzle.box().cells()) {
            if (puzzle.box().at(cell).isOpen()) {
                floor.add(cell);
            }
        }
        empty = kinds.count();
        remaining = new int[empty + 1];
        remaining[empty] = floor.size();
        for (int kind = 0; kind < empty; kind++) {
            remaining[kind] = kinds.members(kind).size();
            remaining[empty] -= remaining[kind] * kinds.sample(kind).shape().size();
        }
        for (int count : remaining) {
            for (int i = 1; i <= count; i++) {
                permutationsLeft = scaled(permutationsLeft, ++itemsLeft, i);
            }
        }
        digits = Math.max(GROUP, (permutationsLeft.bitLength() + BITS_PER_DIGIT - 1) / BITS_PER_DIGIT);
    }

    String idOf(Position position) {
        Set<Cell> covered = new HashSet<>();
        Map<Cell, Integer> anchors = new HashMap<>();
        for (int piece = 0; piece < position.pieces(); piece++) {
            covered.addAll(puzzle.cellsOf(position, piece));
            anchors.put(puzzle.anchorOf(position, piece), kinds.of(piece));
        }
        BigInteger rank = BigInteger.ZERO;
        for (Cell cell : floor) {
            if (anchors.containsKey(cell) || !covered.contains(cell)) {
                int item = anchors.getOrDefault(cell, empty);
                rank = rank.add(startingBelow(item));
                take(item);
            }
        }
        return spell(rank.multiply(SHUFFLE));
    }

    Optional<Position> withId(String id) {
        BigInteger rank = unspell(id);
        if (rank == null || rank.compareTo(permutationsLeft) >= 0) {
            return Optional.empty();
        }
        Set<Cell> uncovered = new HashSet<>(floor);
        int[] places = new int[puzzle.pieces().size()];
        for (Cell cell : floor) {
            if (!uncovered.contains(cell)) {
                continue;
            }
            int item = 0;
            while (startingBelow(item + 1).compareTo(rank) <= 0) {
                item++;
            }
            rank = rank.subtract(startingBelow(item));
            take(item);
            List<Cell> cells =
                    item == empty ? List.of(cell) : kinds.sample(item).shape().at(cell);
            if (!uncovered.containsAll(cells)) {
                return Optional.empty();
            }
            cells.forEach(uncovered::remove);
            if (item != empty) {
                places[kinds.members(item).get(remaining[item])] = cell.place();
            }
        }
        return Optional.of(Position.of(places));
    }

    /** How many permutations of the remaining items start with a lesser item than this. */
    private BigInteger startingBelow(int item) {
        return scaled(permutationsLeft, Arrays.stream(remaining, 0, item).sum(), itemsLeft);
    }

    private void take(int item) {
        permutationsLeft = scaled(permutationsLeft, remaining[item]--, itemsLeft--);
    }

    private static BigInteger scaled(BigInteger value, int numerator, int denominator) {
        return value.multiply(BigInteger.valueOf(numerator)).divide(BigInteger.valueOf(denominator));
    }

    private String spell(BigInteger number) {
        StringBuilder id = new StringBuilder();
        for (int i = 0; i < digits; i++) {
            if (i > 0 && i % GROUP == 0 && digits - i > 1) {
                id.append('-');
            }
            int digit = number.shiftRight((digits - 1 - i) * BITS_PER_DIGIT).intValue();
            id.append(DIGITS.charAt(digit & (DIGITS.length() - 1)));
        }
        return id.toString();
    }

    private @Nullable BigInteger unspell(String id) {
        String typed = id.toUpperCase(Locale.ROOT)
                .replaceAll("[-\\s]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (typed.length() != digits || !typed.chars().allMatch(c -> DIGITS.indexOf(c) >= 0)) {
            return null;
        }
        BigInteger number = BigInteger.ZERO;
        for (int i = 0; i < digits; i++) {
            number = number.shiftLeft(BITS_PER_DIGIT).add(BigInteger.valueOf(DIGITS.indexOf(typed.charAt(i))));
        }
        BigInteger modulus = BigInteger.ONE.shiftLeft(digits * BITS_PER_DIGIT);
        return number.multiply(SHUFFLE.modInverse(modulus)).mod(modulus);
    }
}
