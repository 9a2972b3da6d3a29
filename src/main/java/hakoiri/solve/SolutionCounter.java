package hakoiri.solve;

import hakoiri.engine.graph.DistanceMap;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.MemoryGuard;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Works out the {@link ShortestSolutions} from a map. They are the paths from the start on which every move comes one
 * nearer to a win. The map must have a win, and must not fold mirror images.
 */
final class SolutionCounter {
    /**
     * The paths from the start to one board.
     *
     * @param still the pieces that at least one of the paths has not moved
     */
    private record Paths(BigInteger count, BitSet still) {
        Paths plus(Paths other) {
            BitSet either = (BitSet) still.clone();
            either.or(other.still);
            return new Paths(count.add(other.count), either);
        }
    }

    /** Where a piece of some kind stands. A board knows no more of a piece than this. */
    private record PiecePlacement(int kind, int place) {}

    private final Problem problem;
    private final PackedPuzzle packed;
    private final DistanceMap map;
    private final Map<PiecePlacement, Integer> startingPieces = new HashMap<>();

    SolutionCounter(Problem problem, PackedPuzzle packed, DistanceMap map) {
        this.problem = problem;
        this.packed = packed;
        this.map = map;
        for (int piece = 0; piece < problem.from().pieces(); piece++) {
            startingPieces.put(spotOf(problem.from(), piece), piece);
        }
    }

    /** Pieces that can each stay may not be able to stay together, so they are tried one after another. */
    ShortestSolutions count() {
        Paths solutions = pathsToWins();
        BitSet together = new BitSet();
        List<Integer> instead = new ArrayList<>();
        for (int piece : solutions.still().stream().toArray()) {
            together.set(piece);
            if (!canAllStay(together)) {
                together.clear(piece);
                instead.add(piece);
            }
        }
        return new ShortestSolutions(
                solutions.count(), together.stream().boxed().toList(), List.copyOf(instead));
    }

    /** Goes toward the wins one layer at a time. The paths to a board are those to the boards that lead to it. */
    private Paths pathsToWins() {
        Map<Integer, Paths> layer = Map.of(DistanceMap.START, new Paths(BigInteger.ONE, atHome(DistanceMap.START)));
        for (int left = map.distance(DistanceMap.START); left > 0; left--) {
            Map<Integer, Paths> next = new HashMap<>();
            layer.forEach((board, paths) -> {
                MemoryGuard.checkRoom();
                for (int nearer : map.nearerToWin(board)) {
                    next.merge(nearer, paths, Paths::plus);
                }
            });
            next.replaceAll((board, paths) -> {
                BitSet still = atHome(board);
                still.and(paths.still());
                return new Paths(paths.count(), still);
            });
            layer = next;
        }
        return layer.values().stream().reduce(Paths::plus).orElseThrow();
    }

    /** Depth-first search for a shortest solution through boards on which all of these pieces are at home. */
    private boolean canAllStay(BitSet pieces) {
        BitSet seen = new BitSet();
        Deque<Integer> frontier = new ArrayDeque<>(List.of(DistanceMap.START));
        while (!frontier.isEmpty()) {
            int board = frontier.pop();
            if (map.distance(board) == 0) {
                return true;
            }
            for (int nearer : map.nearerToWin(board)) {
                if (!seen.get(nearer) && areAtHome(pieces, nearer)) {
                    frontier.push(nearer);
                }
                seen.set(nearer);
            }
        }
        return false;
    }

    private boolean areAtHome(BitSet pieces, int board) {
        return pieces.stream().allMatch(atHome(board)::get);
    }

    /**
     * The pieces whose starting place holds a piece of their kind. A like piece can take that place only after a board on
     * which it was empty, so a piece that is at home on every board of a path has never moved.
     */
    private BitSet atHome(int board) {
        Position position = packed.unpack(map.board(board), 0);
        BitSet pieces = new BitSet();
        for (int piece = 0; piece < problem.from().pieces(); piece++) {
            Integer starter = startingPieces.get(spotOf(position, piece));
            if (starter != null) {
                pieces.set(starter);
            }
        }
        return pieces;
    }

    private PiecePlacement spotOf(Position position, int piece) {
        return new PiecePlacement(packed.kindOf(piece), position.placeOf(piece));
    }
}
