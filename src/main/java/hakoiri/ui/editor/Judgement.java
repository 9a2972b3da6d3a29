package hakoiri.ui.editor;

import hakoiri.level.InputError;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Line;
import hakoiri.puzzle.Problem;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import hakoiri.text.Text;
import hakoiri.ui.kit.Background;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.Tone;
import hakoiri.ui.kit.Widgets;
import java.time.Duration;
import java.util.OptionalInt;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Says whether the level in the editor can be solved, from a search that starts over with each change. */
final class Judgement {
    private static final int SETTLE_MILLIS = 200;
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final Text text;
    private final Manuscript manuscript;
    private final Paragraph label = Widgets.styled("h4", new Paragraph("", 700));
    private final Background searching = new Background();
    private final Timer settling = new Timer(SETTLE_MILLIS, event -> search());
    private OptionalInt optimum = OptionalInt.empty();

    Judgement(Text text, Manuscript manuscript) {
        this.text = text;
        this.manuscript = manuscript;
        label.setName("judgement");
        settling.setRepeats(false);
        manuscript.changed.then(this::restart);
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
        manuscript.fault().ifPresentOrElse(this::explain, () -> {
            say(Tone.QUIET, text.get("judgement.working"));
            settling.start();
        });
    }

    private void explain(InputError fault) {
        InputError.Place place = fault.place();
        String reason = text.get(fault.reason());
        boolean hasPlace = place.line() > 0 && !manuscript.isPictured();
        say(
                Tone.BAD,
                Dialogs.sentence(
                        hasPlace ? text.get("judgement.fault", place.line(), place.column(), reason) : reason));
    }

    private void search() {
        Problem problem = manuscript.sketch().problem();
        SearchControl control = new SearchControl(PATIENCE);
        searching.start(control, () -> Algorithm.BFS.solve(problem, 1, control), outcome -> {
            if (outcome instanceof Outcome.Solved<Line> solved) {
                optimum = OptionalInt.of(solved.solution().length());
                say(
                        Tone.GOOD,
                        text.get("judgement.solvable", problem.puzzle().amount(optimum.getAsInt(), problem.metric())));
            } else if (outcome instanceof Outcome.Limited<Line> limited) {
                say(
                        Tone.QUIET,
                        text.get("judgement.tooBig", problem.puzzle().amount(limited.atLeast(), problem.metric())));
            } else {
                say(Tone.BAD, text.get("judgement.unsolvable"));
            }
        });
    }

    private void say(Tone tone, String words) {
        tone.ink(label).say(words);
    }
}
