package hakoiri.ui.session;

import hakoiri.generate.Recipe;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.RecentLevels;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import java.util.Optional;
import java.util.stream.Stream;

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
        Optional<RecentLevels.RecentLevel> seen = model.store().recent().items().stream()
                .filter(item -> item.recipe().equals(recipe.write()))
                .findFirst();
        if (seen.isPresent()) {
            model.open(seen.get().level(), recipe);
        } else if (way < 0) {
            job.cancel();
            board.say(Phrase.of("said.firstLevel"));
        } else if (!job.isBusy()) {

            make(recipe, languageOf(board.game().level().title(), from));
            board.say(Phrase.of("randomLevel.working"));
        }
    }

    /** A series keeps the language in which it began. */
    private static Text languageOf(String title, Recipe recipe) {
        return Stream.of(Language.values())
                .map(Text::new)
                .filter(text -> title.startsWith(text.get("random.title", Integer.toString(recipe.seed()))))
                .findFirst()
                .orElseGet(() -> new Text(Language.ENGLISH));
    }

    private void make(Recipe recipe, Text text) {
        SearchControl control = new SearchControl();
        model.level()
                .makingNext()
                .start(
                        control,
                        () -> recipe.make(text, control),
                        outcome -> outcome.result().ifPresent(level -> model.open(level, recipe)),
                        fault -> model.warn(BackgroundJob.describe(fault)));
    }
}
