package hakoiri.puzzle;

import hakoiri.text.Phrase;
import java.util.Map;

/** An admissible heuristic that can show its working. */
public interface PuzzleHeuristic {
    /**
     * The working behind one value of h.
     *
     * @param costs what each piece adds to h, for those that add something
     * @param words how h comes about
     */
    record Explanation(Map<Integer, Integer> costs, Phrase words) {}

    PuzzleHeuristic ZERO = new PuzzleHeuristic() {
        @Override
        public int estimate(Position position) {
            return 0;
        }

        @Override
        public Explanation explain(Position position) {
            return new Explanation(Map.of(), Phrase.of("h.zero"));
        }
    };

    int estimate(Position position);

    Explanation explain(Position position);
}
