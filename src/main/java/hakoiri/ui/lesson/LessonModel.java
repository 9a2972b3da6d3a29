package hakoiri.ui.lesson;

import hakoiri.lesson.Lesson;
import hakoiri.lesson.Slide;
import hakoiri.level.Level;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.Algorithm;
import hakoiri.solve.SolveStatus;
import hakoiri.solve.Strategy;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.search.StagedSearch;
import java.util.List;
import java.util.Optional;

/** Where a lesson stands: its slide, the pause on that slide, and the searches on show. It knows nothing of games or scores. */
final class LessonModel {
    /** The slide or its maze is another one, so its pictures must be made anew. */
    final Signal<LessonModel> replaced = new Signal<>();

    /** The pause or a search has changed. */
    final Signal<LessonModel> changed = new Signal<>();

    private final Lesson lesson;

    /** A search reports its own failure as its verdict, and there are no other jobs. */
    private final JobScope jobs = new JobScope(reason -> {});

    private final List<StagedSearch> searches;
    private int slide;
    private int pause;

    /** The slide's maze as the class has changed it. */
    private Optional<Level> copy = Optional.empty();

    LessonModel(Lesson lesson) {
        this.lesson = lesson;
        Problem first = slide().level().problem();
        searches = List.of(new StagedSearch(jobs, first), new StagedSearch(jobs, first));
        searches.forEach(search -> search.watched().changed.then(() -> changed.send(this)));
    }

    int slideCount() {
        return lesson.slides().size();
    }

    /** From 0. */
    int slideNumber() {
        return slide;
    }

    Slide slide() {
        return lesson.slides().get(slide);
    }

    Level level() {
        return copy.orElse(slide().level());
    }

    /** A slide without a search has one that never starts, from which its pictures take the level. */
    List<StagedSearch> searches() {
        return searches.subList(0, Math.max(1, slide().searches().size()));
    }

    /** The slide's own words may be false of a changed maze, or of a search that gave up, so they are not shown then. */
    Phrase words() {
        return searches().stream()
                .flatMap(search -> search.run().stream())
                .filter(run -> run.outcome()
                        .filter(outcome -> outcome.status() == SolveStatus.LIMIT)
                        .isPresent())
                .flatMap(run -> run.verdict().stream())
                .findFirst()
                .orElse(copy.isPresent() ? Phrase.of("lesson.changed") : Phrase.literal(pause().words()));
    }

    /** Where a pause keeps the words of the one before, a screen reader gets the search's step, which is all that changed. */
    Phrase spokenWords() {
        StagedSearch search = searches.get(0);
        boolean keepsWords = pause > 0
                && words().equals(Phrase.literal(slide().pauses().get(pause - 1).words()));
        return search.run()
                .filter(run -> keepsWords)
                .flatMap(run ->
                        search.snapshot().flatMap(SearchSnapshot::last).map(step -> StepText.of(run.algorithm(), step)))
                .orElseGet(this::words);
    }

    private Slide.Pause pause() {
        return slide().pauses().get(pause);
    }

    void next() {
        if (pause + 1 < slide().pauses().size()) {
            pauseAt(pause + 1);
        } else if (slide + 1 < slideCount()) {
            open(slide + 1, false);
        }
    }

    void previous() {
        if (pause > 0) {
            pauseAt(pause - 1);
        } else if (slide > 0) {
            open(slide - 1, true);
        }
    }

    /** Shows a slide at its first pause or at its last. A number beyond the lesson does nothing. */
    void open(int number, boolean atLast) {
        if (number < 0 || number >= slideCount()) {
            return;
        }
        slide = number;
        pause = atLast ? slide().pauses().size() - 1 : 0;
        copy = Optional.empty();
        List<Strategy> strategies = slide().searches();
        for (int i = 0; i < searches.size(); i++) {
            searches.get(i)
                    .prepare(
                            level().problem(),
                            i < strategies.size() ? strategies.get(i) : Strategy.of(Algorithm.BFS, true));
        }
        replaced.send(this);
        pauseAt(pause);
    }

    private void pauseAt(int index) {
        pause = index;
        searches.subList(0, slide().searches().size()).forEach(search -> search.goTo(pause().step()));
        changed.send(this);
    }

    void changeMaze(Puzzle maze) {
        show(Optional.of(slide().level().with(maze)));
    }

    void restoreMaze() {
        if (copy.isPresent()) {
            show(Optional.empty());
        }
    }

    private void show(Optional<Level> changedMaze) {
        copy = changedMaze;
        if (slide().searches().isEmpty()) {
            searches.get(0).prepare(level().problem(), Strategy.of(Algorithm.BFS, true));
        } else {
            searches().forEach(search -> search.change(level().problem(), pause().step()));
        }
        replaced.send(this);
        changed.send(this);
    }

    void close() {
        changed.clear();
        jobs.close();
    }
}
