package hakoiri.ui.model;

import hakoiri.generate.Recipe;
import hakoiri.search.SearchControl;
import hakoiri.store.RecentLevels;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.BackgroundJob;
import java.util.Optional;

/** Next and Previous for a random level. Its neighbours are the levels of the same kind with the neighbouring seeds. */
final class RandomSeries {
    private final WindowModel model;
    private final BackgroundJob job = new BackgroundJob();

    RandomSeries(WindowModel model) {
        this.model = model;
    }

    /** Next makes a level if need be. Previous goes back only to one that the player has seen. */
    void turn(Recipe from, int way) {
        Recipe recipe = from.turned(way);
        BoardModel board = model.level().board();
        Optional<RecentLevels.Item> seen = model.store().recent().items().stream()
                .filter(item -> item.recipe().equals(recipe.write()))
                .findFirst();
        if (seen.isPresent()) {
            model.open(seen.get().level(), recipe);
        } else if (way < 0) {
            cancel();
            board.say(Phrase.of("said.firstLevel"));
        } else if (!job.isBusy()) {
            board.say(Phrase.of("randomLevel.working"));
            // The title keeps its word, in whatever language it has, and takes the new seed.
            make(recipe, board.game().level().title().replaceFirst(" ?[0-9]*$", " " + recipe.seed()));
        }
    }

    private void make(Recipe recipe, String title) {
        SearchControl control = new SearchControl();
        job.start(
                control,
                () -> recipe.make(title, control),
                outcome -> outcome.found().ifPresent(level -> model.open(level, recipe)),
                fault -> model.warn(BackgroundJob.describe(fault)));
    }

    void cancel() {
        job.cancel();
    }
}
