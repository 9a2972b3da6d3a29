package hakoiri.ui.session;

import hakoiri.generate.Recipe;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.RecentLevels;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import java.util.Optional;

/** Next and Previous for a random level. Its neighbours are the levels of the same kind with the neighbouring seeds. */
final class RandomSeries {
    private final WindowModel model;

    RandomSeries(WindowModel model) {
        this.model = model;
    }

    /** Next makes a level if need be. Previous goes back only to one that the player has seen. */
    void turn(Recipe from, int way) {
        Recipe recipe = from.turned(way);
        BoardModel board = model.level().board();
        BackgroundJob job = model.level().makingNext();
        Optional<RecentLevels.Item> seen = model.store().recent().items().stream()
                .filter(item -> item.recipe().equals(recipe.write()))
                .findFirst();
        if (seen.isPresent()) {
            model.open(seen.get().level(), recipe);
        } else if (way < 0) {
            job.cancel();
            board.say(Phrase.of("said.firstLevel"));
        } else if (!job.isBusy()) {

            // The title keeps its word, in whatever language it has, and takes the new seed.
            make(recipe, board.game().level().title().replaceFirst(" ?[0-9]*$", " " + recipe.seed()));
            // It is said once the job has started, so that the Stop command sees the job.
            board.say(Phrase.of("randomLevel.working"));
        }
    }

    private void make(Recipe recipe, String title) {
        SearchControl control = new SearchControl();
        model.level()
                .makingNext()
                .start(
                        control,
                        () -> recipe.make(title, control),
                        outcome -> outcome.result().ifPresent(level -> model.open(level, recipe)),
                        fault -> model.warn(BackgroundJob.describe(fault)));
    }
}
