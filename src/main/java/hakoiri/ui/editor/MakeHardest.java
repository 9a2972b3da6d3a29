package hakoiri.ui.editor;

import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Analysis;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.kit.UserAction;
import java.util.Optional;

/**
 * The command that moves the pieces to the reachable position farthest from a win. While it searches in the background,
 * its button stops it, and so does any edit.
 */
final class MakeHardest {
    private static final int PROGRESS_MILLIS = 250;

    /** Sent when the action or the message has changed. */
    final Signal<MakeHardest> changed = new Signal<>();

    private final Text text;
    private final EditorDocument document;
    private final UserAction action;
    private final BackgroundJob job = new BackgroundJob().pollingEvery(PROGRESS_MILLIS, this::showProgress);
    private SearchControl control = new SearchControl();
    private Optional<Phrase> message = Optional.empty();

    MakeHardest(Text text, EditorDocument document) {
        this.text = text;
        this.document = document;
        action = new UserAction(text, "makeHardest", this::startOrStop).key("F6");
        document.changed.then(this::dismiss);
    }

    UserAction action() {
        return action;
    }

    boolean isBusy() {
        return job.isBusy();
    }

    /** How far the search has come, or how it ended. */
    Optional<Phrase> message() {
        return message;
    }

    /** Stops the search, if there is one, and takes the message away. */
    void dismiss() {
        job.cancel();
        say(Optional.empty());
    }

    /** Takes away the message of a search that has ended. */
    void dismissResult() {
        if (!isBusy()) {
            dismiss();
        }
    }

    private void startOrStop() {
        if (isBusy()) {
            dismiss();
            return;
        }
        Problem problem = document.level().problem();
        SearchControl own = new SearchControl();
        control = own;
        job.start(
                own,
                () -> Analysis.Hardest.of(problem, own),
                outcome -> say(Optional.of(apply(outcome, problem))),
                fault -> say(Optional.of(BackgroundJob.describe(fault))));
        showProgress();
    }

    private void showProgress() {
        say(Optional.of(Phrase.of("hardest.working", control.progress().stored())));
    }

    /** Moves the pieces if there is a harder position, and returns what to tell the user. */
    private Phrase apply(Outcome<Optional<Analysis.Hardest>> outcome, Problem problem) {
        Optional<Analysis.Hardest> found = outcome.result().flatMap(hardest -> hardest);
        if (found.isEmpty()) {
            return outcome instanceof Outcome.Done
                    ? Phrase.of("hardest.unsolvable")
                    : Phrase.of("hardest.tooBig", Math.max(0, control.progress().stored() - 1));
        }
        Analysis.Hardest hardest = found.get();
        Phrase distance = problem.puzzle().wording().amount(hardest.distance(), problem.metric());
        if (hardest.position().equals(problem.from())) {
            return Phrase.of("hardest.already", distance);
        }
        document.movePieces(hardest.position());
        return Phrase.of("hardest.done", distance);
    }

    private void say(Optional<Phrase> words) {

        message = words;
        action.label(text.get(isBusy() ? "action.stopHardest" : "action.makeHardest"));
        changed.send(this);
    }
}
