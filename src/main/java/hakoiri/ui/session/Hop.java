package hakoiri.ui.session;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import java.util.ArrayList;
import java.util.List;

/** One step as it is shown: a piece leaving a position. */
public record Hop(Position from, Step step) {
    /** The hops of steps that the rules allow. */
    static List<Hop> along(Puzzle puzzle, Position start, List<Step> steps) {
        List<Hop> hops = new ArrayList<>();
        Position position = start;
        for (Step step : steps) {
            hops.add(new Hop(position, step));
            position = puzzle.step(position, step).orElseThrow();
        }
        return hops;
    }

    /** The same way backward from where it ends, which the rules need not allow. */
    static List<Hop> reversed(List<Hop> hops, Position end) {
        List<Hop> back = new ArrayList<>();
        for (int i = hops.size() - 1; i >= 0; i--) {
            Step step = hops.get(i).step();
            back.add(new Hop(
                    i + 1 < hops.size() ? hops.get(i + 1).from() : end,
                    new Step(step.piece(), step.direction().opposite())));
        }
        return back;
    }
}
