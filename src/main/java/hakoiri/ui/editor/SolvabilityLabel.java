package hakoiri.ui.editor;

import hakoiri.level.InputError;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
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

/** Says whether the level in the editor can be solved, from a search that starts over with each change. */
final class SolvabilityLabel {
    private static final int SETTLE_MILLIS = 200;
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final Text text;
    private final EditorDocument document;
    private final Paragraph label = Widgets.styled("h4", new Paragraph("", 700));
    private final BackgroundJob searching = new BackgroundJob();
    private final Timer settling = new Timer(SETTLE_MILLIS, event -> search());
    private OptionalInt optimum = OptionalInt.empty();

    SolvabilityLabel(Text text, EditorDocument document) {
        this.text = text;
        this.document = document;
        label.setName("judgement");
        settling.setRepeats(false);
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
        settling.stop();
        searching.cancel();
    }

    private void restart() {
        stop();
        optimum = OptionalInt.empty();
        document.fault().ifPresentOrElse(this::explain, () -> {
            say(ThemeColor.QUIET, text.get("judgement.working"));
            settling.start();
        });
    }

    private void explain(InputError fault) {
        InputError.Place place = fault.place();
        String reason = text.get(fault.reason());
        boolean hasPlace = place.line() > 0 && !document.isPictured();
        say(
                ThemeColor.BAD,
                Dialogs.sentence(
                        hasPlace ? text.get("judgement.fault", place.line(), place.column(), reason) : reason));
    }

    private void search() {
        Problem problem = document.sketch().problem();
        SearchControl control = new SearchControl(PATIENCE);
        searching.start(control, () -> Algorithm.BFS.solve(problem, 1, control), outcome -> {
            if (outcome instanceof Outcome.Solved<MoveSequence> solved) {
                optimum = OptionalInt.of(solved.solution().length());
                say(
                        ThemeColor.GOOD,
                        text.get("judgement.solvable", problem.puzzle().amount(optimum.getAsInt(), problem.metric())));
            } else if (outcome instanceof Outcome.Limited<MoveSequence> limited) {
                say(
                        ThemeColor.QUIET,
                        text.get("judgement.tooBig", problem.puzzle().amount(limited.atLeast(), problem.metric())));
            } else {
                say(ThemeColor.BAD, text.get("judgement.unsolvable"));
            }
        });
    }

    private void say(ThemeColor tone, String words) {
        tone.foreground(label).say(words);
    }
}
