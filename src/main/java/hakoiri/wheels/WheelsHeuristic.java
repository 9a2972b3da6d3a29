package hakoiri.wheels;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.text.Phrase;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The presses that the wheels would need if no number were forbidden, or only how many of them are wrong. */
public record WheelsHeuristic(Lock lock, boolean isMisplaced) implements PuzzleHeuristic {
    @Override
    public int estimate(Position position) {
        return IntStream.range(0, Lock.WHEELS)
                .map(wheel -> costOf(position, wheel))
                .sum();
    }

    private int costOf(Position position, int wheel) {
        int presses = Lock.pressesBetween(
                position.placeOf(wheel), Lock.positionOf(lock.target()).placeOf(wheel));
        return isMisplaced ? Math.min(1, presses) : presses;
    }

    @Override
    public Explanation explain(Position position) {
        Map<Integer, Integer> costs = IntStream.range(0, Lock.WHEELS)
                .filter(wheel -> costOf(position, wheel) > 0)
                .boxed()
                .collect(Collectors.toMap(wheel -> wheel, wheel -> costOf(position, wheel)));
        return new Explanation(costs, isMisplaced ? Phrase.of("h.wrongWheels", costs.size()) : Phrase.of("h.presses"));
    }
}
