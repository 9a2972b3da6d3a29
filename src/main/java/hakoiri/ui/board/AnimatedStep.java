package hakoiri.ui.board;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import java.util.ArrayList;
import java.util.List;

/** One step as it is shown: a piece leaving a position. */
public record AnimatedStep(Position from, Step step) {
    /** The hops of steps that the rules allow. */
    static List<AnimatedStep> along(Puzzle puzzle, Position start, List<Step> steps) {
        List<AnimatedStep> hops = new ArrayList<>();
        Position position = start;
        for (Step step : steps) {
            hops.add(new AnimatedStep(position, step));
            position = puzzle.step(position, step).orElseThrow();
        }
        return hops;
    }

    /** The same way backward from where it ends, which the rules need not allow. */
    static List<AnimatedStep> reversed(List<AnimatedStep> hops, Position end) {
        List<AnimatedStep> back = new ArrayList<>();
        for (int i = hops.size() - 1; i >= 0; i--) {
            Step step = hops.get(i).step();
            back.add(new AnimatedStep(
                    i + 1 < hops.size() ? hops.get(i + 1).from() : end,
                    new Step(step.piece(), step.direction().opposite())));
        }
        return back;
    }
}
