package hakoiri.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.NodeSummary;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.PartialSearch;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedLessonsTest {
    /**
     * What each figure in a slide's words stands for, by the lesson, the slide from 1, and the pause. A 2 after a name means the
     * second search.
     */
    private static final Map<String, String> FIGURES = Stream.of(
                    "blind 1 0: boards",
                    "blind 2 end: length",
                    "blind 3 end: held boards",
                    "blind 4 3: duplicate2 original2",
                    "blind 4 end: held2 held",
                    "blind 5 end: length",
                    "blind 6 1: limit",
                    "blind 6 2: limit",
                    "blind 6 3: limit",
                    "blind 6 4: limit",
                    "blind 6 12: endedLimit",
                    "blind 6 end: length",
                    "blind 7 end: expanded2 expanded held2 held",
                    "blind 8 end: expanded2 expanded held2",
                    "blind 9 end: expanded length",
                    "informed 1 end: expanded length",
                    "informed 2 end: expanded",
                    "informed 3 8: h",
                    "informed 3 end: expanded",
                    "informed 4 8: endedF",
                    "informed 4 24: endedF",
                    "informed 4 end: f",
                    "informed 5 end: length length2",
                    "informed 6 end: length2 length",
                    "informed 8 end: expanded expanded2",
                    "informed 9 0: startH startH2",
                    "informed 10 end: length expanded expanded2",
                    "informed 11 1: limit",
                    "informed 11 16: limit",
                    "informed 11 end: length expanded held")
            .collect(Collectors.toMap(row -> row.split(": ")[0], row -> row.split(": ")[1]));

    static Stream<Arguments> lessons() {
        return ShippedLessons.NAMES.stream()
                .flatMap(name -> Stream.of(Language.values()).map(language -> Arguments.of(name, language)));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void eachFigureInTheWordsIsThatOfTheSearch(String name, Language language) {
        List<Slide> slides = ShippedLessons.read(name, language).slides();
        for (int number = 1; number <= slides.size(); number++) {
            Slide slide = slides.get(number - 1);
            for (Slide.Pause pause : slide.pauses()) {
                String key = name + " " + number + " " + (pause.step() == Slide.Pause.END ? "end" : pause.step());
                List<Long> written = Pattern.compile("[0-9]+([.,][0-9]{3})*")
                        .matcher(pause.words())
                        .results()
                        .map(figure -> Long.parseLong(figure.group().replaceAll("[.,]", "")))
                        .toList();
                List<Long> measured = Stream.ofNullable(FIGURES.get(key))
                        .flatMap(names -> Stream.of(names.split(" ")))
                        .map(figure -> measure(figure, slide, pause.step()))
                        .toList();
                assertThat(written).as(key).isEqualTo(measured);
            }
        }
    }

    private static long measure(String figure, Slide slide, long step) {
        if (figure.equals("boards")) {
            return slide.graph().orElseThrow().size();
        }
        Plan plan = Plan.of(slide.level().problem(), slide.searches().get(figure.endsWith("2") ? 1 : 0));
        SearchControl control = new SearchControl();
        PartialSearch.Stop stop =
                new PartialSearch(plan, control).afterSteps(step).result().orElseThrow();
        SearchSnapshot<PackedBoard> search = stop.snapshot();
        NodeSummary<PackedBoard> taken = search.last().orElseThrow().node();
        int f = taken.depth() + taken.heuristic();
        int duplicate = IntStream.range(0, search.tree().size())
                .filter(node -> stop.tree().originalOf(node).isPresent())
                .findFirst()
                .orElse(SearchTree.NONE);
        return switch (figure.replace("2", "")) {
            case "expanded" -> search.expanded();
            case "held" -> control.progress().stored();
            case "length" -> search.goal().orElseThrow().depth();
            case "limit" -> search.limit().orElseThrow();
            case "endedLimit" -> search.waiting() == 0 ? search.limit().orElseThrow() : -1;
            case "h" -> taken.heuristic();
            case "startH" -> search.tree().heuristic(SearchTree.ROOT);
            case "f" -> f;
            case "endedF" -> search.frontier().stream().allMatch(node -> node.depth() + node.heuristic() > f) ? f : -1;
            case "duplicate" -> duplicate;
            case "original" -> stop.tree().originalOf(duplicate).orElseThrow();
            default -> throw new IllegalArgumentException(figure);
        };
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aTranslationHasTheSameSlidesAndTheMenuHasItsTitle(String name, Language language) {
        Function<Lesson, List<List<Object>>> outline = lesson -> lesson.slides().stream()
                .map(slide -> List.<Object>of(
                        slide.level().fingerprint(),
                        slide.searches(),
                        slide.views(),
                        slide.pauses().stream().map(Slide.Pause::step).toList()))
                .toList();
        Lesson lesson = ShippedLessons.read(name, language);
        assertThat(outline.apply(lesson)).isEqualTo(outline.apply(ShippedLessons.read(name, Language.ENGLISH)));
        assertThat(new Text(language).get("action.lesson." + name).replace("&", ""))
                .isEqualTo(lesson.title());
    }
}
