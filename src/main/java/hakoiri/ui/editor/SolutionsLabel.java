package hakoiri.ui.editor;

import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.ShortestSolutions;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Widgets;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;

/** Says how many shortest solutions the level in the editor has, and which pieces never need to move. */
final class SolutionsLabel {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    private static final int MOST_NAMED = 12;

    private final Text text;
    private final Consumer<List<Integer>> markStill;
    /** Always one line high, or the picture above it would change its size in the middle of a stroke. */
    private final JLabel label = Widgets.label(" ");

    private final BackgroundJob job = new BackgroundJob();

    /** It tells {@code markStill} of the pieces that never need to move, whenever they change. */
    SolutionsLabel(Text text, Consumer<List<Integer>> markStill) {
        this.text = text;
        this.markStill = markStill;
        label.setName("solutions");
    }

    JComponent label() {
        return label;
    }

    void clear() {
        job.cancel();
        say("");
        markStill.accept(List.of());
    }

    /** Counts in the background. The problem must be known to have a solution. */
    void count(Problem problem) {
        SearchControl control = new SearchControl(TIME_LIMIT);
        say(text.get("solutions.working"));
        job.start(
                control,
                () -> ShortestSolutions.of(problem, control),
                outcome -> outcome.result()
                        .flatMap(solutions -> solutions)
                        .ifPresentOrElse(
                                solutions -> show(solutions, problem.puzzle()),
                                () -> say(text.get("solutions.tooBig"))),
                fault -> say(text.get(BackgroundJob.describe(fault))));
    }

    private void say(String words) {
        label.setText(words.isEmpty() ? " " : words);
        label.setToolTipText(words.isEmpty() ? null : words);
    }

    private void show(ShortestSolutions solutions, Puzzle puzzle) {
        say(solutions.describe(puzzle, MOST_NAMED).stream().map(text::get).collect(Collectors.joining("  ·  ")));
        markStill.accept(solutions.stillPieces());
    }
}
