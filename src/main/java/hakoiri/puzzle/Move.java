package hakoiri.puzzle;

import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** One piece going along a path. */
public record Move(int piece, List<Direction> path) {
    public Move {
        path = List.copyOf(path);
    }

    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Direction direction : path) {
            steps.add(new Step(piece, direction));
        }
        return steps;
    }

    public Direction lastDirection() {
        return path.get(path.size() - 1);
    }

    /** Groups steps into the units of a metric. */
    public static List<Move> group(List<Step> steps, Metric metric) {
        List<Move> moves = new ArrayList<>();
        List<Direction> path = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            path.add(steps.get(i).direction());
            if (i + 1 == steps.size() || !metric.joins(steps.get(i), steps.get(i + 1))) {
                moves.add(new Move(steps.get(i).piece(), path));
                path.clear();
            }
        }
        return moves;
    }

    /** The path as in {@code RDD}. */
    public String letters() {
        StringBuilder letters = new StringBuilder();
        for (Direction direction : path) {
            letters.append(direction.letter());
        }
        return letters.toString();
    }

    /** The path as in "right, down 2". */
    public Phrase pathInWords() {
        return inWords(Move.group(steps(), Metric.SLIDES));
    }

    // Halving keeps the phrase shallow, even for a path through a maze with thousands of turns.
    private static Phrase inWords(List<Move> slides) {
        int half = slides.size() / 2;
        if (half > 0) {
            return Phrase.of(
                    "move.then", inWords(slides.subList(0, half)), inWords(slides.subList(half, slides.size())));
        }
        List<Direction> straight = slides.get(0).path;
        Phrase way = straight.get(0).phrase();
        return straight.size() == 1 ? way : Phrase.of("move.run", way, straight.size());
    }
}
