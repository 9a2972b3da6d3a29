package hakoiri.lesson;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Strategy;
import hakoiri.text.InputError;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the {@code search:} of a slide, which is an algorithm with the options of {@code hakoiri solve}. */
final class SearchLine {
    private SearchLine() {}

    static Strategy read(LessonField field, Problem problem) throws InputError {
        InputError.Place place = field.place();
        // A word processor turns two hyphens into a dash.
        String typed = field.value().toLowerCase(Locale.ROOT).replaceAll("[–—]-?", "--");
        Deque<String> words = new ArrayDeque<>(
                List.of(typed.replaceFirst("^--algorithm[ =]", "").split("[ =]", -1)));
        List<Algorithm> algorithms =
                Stream.of(Algorithm.values()).filter(Algorithm::isTextbook).toList();
        Strategy strategy = Strategy.of(choose(words.remove(), algorithms, Algorithm::id, place), true);
        while (!words.isEmpty()) {
            String option = words.remove();
            if (option.equals("--no-visited")) {
                strategy = strategy.withVisited(false);
            } else if (!option.equals("--heuristic") && !option.equals("--weight")) {
                throw place.error("lesson.choice", InputError.quote(option), "--heuristic, --weight, --no-visited");
            } else if (!strategy.algorithm().usesHeuristic()) {
                throw place.error("lesson.blind", option, strategy.algorithm().id());
            } else {
                String value = words.isEmpty() ? "" : words.remove();
                strategy = option.equals("--weight")
                        ? strategy.withWeight(Strategy.weightOf(value).orElseThrow(() -> place.error("lesson.weight")))
                        : strategy.withHeuristic(
                                choose(value, Domain.of(problem).heuristics(), HeuristicName::id, place));
            }
        }
        return strategy;
    }

    /** The choice that has this name. */
    static <T> T choose(String word, List<T> choices, Function<T, String> nameOf, InputError.Place place)
            throws InputError {
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> place.error(
                        "lesson.choice",
                        InputError.quote(word),
                        choices.stream().map(nameOf).collect(Collectors.joining(", "))));
    }
}
