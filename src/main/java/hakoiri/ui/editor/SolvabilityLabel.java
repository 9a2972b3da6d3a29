package hakoiri.ui.editor;

import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.time.Duration;
import java.util.OptionalInt;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Says whether the level in the editor can be solved, using a background search that restarts after each change. */
final class SolvabilityLabel {
    private static final int DELAY_MILLIS = 200;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(4);

    private final Text text;
    private final EditorDocument document;
    private final SolutionsLabel solutions;
    private final Paragraph label = Widgets.styled("h4", new Paragraph("", 520));
    private final BackgroundJob job = new BackgroundJob();
    private final Timer delay = new Timer(DELAY_MILLIS, event -> search());
    private OptionalInt optimum = OptionalInt.empty();

    /** Once a level is known to be solvable, its solutions are counted. */
    SolvabilityLabel(Text text, EditorDocument document, SolutionsLabel solutions) {
        this.solutions = solutions;
        this.text = text;
        this.document = document;
        label.setName("solvability");
        delay.setRepeats(false);
        document.changed.then(this::restart);
        restart();
    }

    JComponent label() {
        return label;
    }

    OptionalInt optimum() {
        return optimum;
    }

    void stop() {
        delay.stop();
        job.cancel();
        solutions.clear();
    }

    private void restart() {
        stop();
        optimum = OptionalInt.empty();
        document.error().ifPresentOrElse(this::explain, () -> {
            say(ThemeColor.QUIET, text.get("solvability.working"));
            delay.start();
        });
    }

    private void explain(InputError error) {
        InputError.Place place = error.place();
        String reason = text.get(error.reason());
        boolean hasPlace = place.line() > 0 && !document.isParsed();
        say(
                ThemeColor.BAD,
                Dialogs.sentence(
                        hasPlace ? text.get("solvability.fault", place.line(), place.column(), reason) : reason));
    }

    private void search() {
        Problem problem = document.level().problem();
        SearchControl control = new SearchControl(TIME_LIMIT);
        job.start(
                control,
                () -> Solver.solve(Plan.usual(problem).onThreads(1), control),
                outcome -> {
                    if (outcome instanceof SearchResult.Solved solved) {
                        optimum = OptionalInt.of(solved.solution().length());
                        say(
                                ThemeColor.GOOD,
                                text.get(
                                        "solvability.solvable",
                                        problem.puzzle().wording().amount(optimum.getAsInt(), problem.metric())));
                        solutions.count(problem);
                    } else if (outcome instanceof SearchResult.Limited limited) {
                        say(
                                ThemeColor.QUIET,
                                text.get(
                                        "solvability.tooBig",
                                        problem.puzzle().wording().amount(limited.atLeast(), problem.metric())));
                    } else {
                        say(ThemeColor.BAD, text.get("solvability.unsolvable"));
                    }
                },
                fault -> say(ThemeColor.BAD, text.get(BackgroundJob.describe(fault))));
    }

    private void say(ThemeColor color, String words) {
        color.foreground(label).say(words);
    }
}
