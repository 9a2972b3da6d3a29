package hakoiri.solve;

import hakoiri.engine.graph.DistanceMap;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What the shortest solutions of a level have in common. Pieces are told apart by where they stand at the start, so a
 * piece that leaves has moved, even if a like one takes its place.
 *
 * @param count how many different sequences of boards are shortest solutions
 * @param stillPieces pieces that one shortest solution leaves standing, all at once, and to which no other can be added
 * @param stillInstead the other pieces that some shortest solution leaves standing, though none together with all of
 *     {@code stillPieces}; a piece in neither list moves in every shortest solution
 */
public record ShortestSolutions(BigInteger count, List<Integer> stillPieces, List<Integer> stillInstead) {
    /** Looks no farther from the start than the nearest win, out of the shared budget of memory. There may be no win. */
    public static Outcome<Optional<ShortestSolutions>> of(Problem problem, SearchControl control) {
        PackedPuzzle packed = Domain.of(problem).pack();
        return control.run(() -> {
            DistanceMap map = DistanceMap.toNearestWins(
                    packed, DistanceMap.sharedCapacity(packed, Integer.MAX_VALUE, control), control);
            return map.winning() == 0
                    ? Optional.empty()
                    : Optional.of(new SolutionCounter(problem, packed, map).count());
        });
    }

    /** The count and the pieces in sentences. A list of more pieces than {@code mostNamed} is cut short. */
    public List<Phrase> describe(Puzzle puzzle, int mostNamed) {
        List<Phrase> sentences = new ArrayList<>(List.of(Phrase.of("solutions.count", count)));
        sentences.add(
                stillPieces.isEmpty()
                        ? Phrase.of("solutions.allMove")
                        : Phrase.of("solutions.still", names(puzzle, stillPieces, mostNamed)));
        if (!stillInstead.isEmpty()) {
            sentences.add(Phrase.of("solutions.stillInstead", names(puzzle, stillInstead, mostNamed)));
        }
        return sentences;
    }

    private static Phrase names(Puzzle puzzle, List<Integer> pieces, int mostNamed) {
        String named =
                pieces.stream().limit(mostNamed).map(puzzle.wording()::labelOf).collect(Collectors.joining(", "));
        return pieces.size() > mostNamed
                ? Phrase.of("solutions.andMore", named, pieces.size() - mostNamed)
                : Phrase.literal(named);
    }
}
