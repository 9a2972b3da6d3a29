package hakoiri.lesson;

import static java.util.Objects.requireNonNullElse;

import hakoiri.blocks.Maze;
import hakoiri.level.Level;
import hakoiri.map.BoardMap;
import hakoiri.map.MapBuilder;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Strategy;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Gathers the lines of one slide, which may come in any order, and checks that they go together. */
final class SlideBuilder {
    /** Three lines under the picture hold about this many characters. */
    static final int LONGEST_WORDS = 240;

    private static final int MOST_PAUSES = 200;
    private static final int MOST_PICTURES = 2;

    /** A larger graph has no room for the boards' numbers. */
    private static final int MOST_BOARDS_OF_GRAPH = 100;

    private static final Pattern STEPS = Pattern.compile("at (?:end|([0-9]{1,9})(?: ?[-–] ?([0-9]{1,9}))?)");

    private final LessonField heading;
    private final List<LessonField> searches = new ArrayList<>();
    private final List<Slide.Pause> pauses = new ArrayList<>();
    private Optional<Level> level;
    private boolean hasOwnLevel;
    private @Nullable LessonField view;

    /** A slide that names no level has that of the slide before. */
    SlideBuilder(LessonField heading, Optional<Level> before) {
        this.heading = heading;
        level = before;
    }

    void setLevel(LessonField field, Level own) throws InputError {
        if (hasOwnLevel) {
            throw field.keyError("lesson.twice", field.key());
        }
        hasOwnLevel = true;
        level = Optional.of(own);
    }

    /** A search, a view or a pause. */
    void add(LessonField field) throws InputError {
        if (field.key().equals("search")) {
            searches.add(field);
        } else if (!field.key().equals("view")) {
            addPauses(field);
        } else if (view == null) {
            view = field;
        } else {
            throw field.keyError("lesson.twice", field.key());
        }
    }

    /** A pause without words keeps those of the pause before. */
    private void addPauses(LessonField field) throws InputError {
        Matcher steps = STEPS.matcher(field.key());
        if (!steps.matches()) {
            throw field.keyError("lesson.pause");
        }
        long first = steps.group(1) == null ? Slide.Pause.END : Long.parseLong(steps.group(1));
        long last = steps.group(2) == null ? first : Long.parseLong(steps.group(2));
        Slide.Pause before = pauses.isEmpty() ? new Slide.Pause(-1, "") : pauses.get(pauses.size() - 1);
        if (first <= before.step() || last < first) {
            throw field.keyError("lesson.order");
        }
        if (pauses.size() + (last - first) >= MOST_PAUSES) {
            throw field.keyError("lesson.pauses", MOST_PAUSES);
        }
        String words = field.value().isEmpty() ? before.words() : field.requireAtMost(LONGEST_WORDS);
        LongStream.rangeClosed(first, last).forEach(step -> pauses.add(new Slide.Pause(step, words)));
    }

    Slide build() throws InputError {
        Level shown = level.orElseThrow(() -> heading.keyError("lesson.needsLevel"));
        boolean isMaze = Maze.of(shown.puzzle()).isPresent();
        List<Slide.SlideView> views = view == null ? List.of(usualView(isMaze)) : viewsOf(view);
        LessonField ofViews = requireNonNullElse(view, heading);
        if (views.size() * Math.max(1, searches.size()) > MOST_PICTURES) {
            throw (searches.size() > 1 ? searches.get(searches.size() - 1) : ofViews).keyError("lesson.pictures");
        }
        if (searches.isEmpty() && views.contains(Slide.SlideView.TREE)) {
            throw ofViews.keyError("lesson.needsSearch");
        }
        List<Strategy> strategies = new ArrayList<>();
        for (LessonField search : searches) {
            Strategy strategy = SearchLine.read(search, shown.problem());
            // Its tables take too long to build for a picture, and no student could check its value by hand.
            if (views.contains(Slide.SlideView.BOARD)
                    && strategy.heuristic().equals(Optional.of(HeuristicName.PATTERNS))) {
                throw search.place().error("lesson.patterns");
            }
            strategies.add(strategy);
        }
        Optional<BoardMap> graph = views.contains(Slide.SlideView.MAP) && !isMaze
                ? Optional.of(graphOf(shown, ofViews))
                : Optional.empty();
        if (pauses.isEmpty()) {
            throw heading.keyError("lesson.needsPause");
        }
        return new Slide(heading.value(), shown, List.copyOf(strategies), views, graph, List.copyOf(pauses));
    }

    private Slide.SlideView usualView(boolean isMaze) {
        if (isMaze) {
            return Slide.SlideView.MAP;
        }
        return searches.isEmpty() ? Slide.SlideView.BOARD : Slide.SlideView.TREE;
    }

    private static List<Slide.SlideView> viewsOf(LessonField field) throws InputError {
        List<Slide.SlideView> views = new ArrayList<>();
        for (String word : field.value().split("[ ,]+", -1)) {
            views.add(SearchLine.choose(
                    word,
                    List.of(Slide.SlideView.values()),
                    view -> view.name().toLowerCase(Locale.ROOT),
                    field.place()));
        }
        return List.copyOf(views);
    }

    private static BoardMap graphOf(Level level, LessonField field) throws InputError {
        return new MapBuilder(level.problem(), MOST_BOARDS_OF_GRAPH, new SearchControl())
                .build()
                .result()
                .filter(map -> map.graph().isWhole() && map.size() <= MOST_BOARDS_OF_GRAPH)
                .orElseThrow(() -> field.place().error("lesson.graph", MOST_BOARDS_OF_GRAPH));
    }
}
