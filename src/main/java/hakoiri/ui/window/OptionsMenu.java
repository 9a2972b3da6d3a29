package hakoiri.ui.window;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.Strategy;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.compare.Comparison;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;

/** The Solver tab's rarer choices. It is built each time that it opens, so it has only what applies, and is never out of date. */
final class OptionsMenu {
    private static final List<Double> WEIGHTS = List.of(1.0, 1.5, 2.0, 3.0, 5.0);
    private static final List<Duration> TIME_LIMITS =
            Stream.of(1, 2, 5, 10, 30, 60).map(Duration::ofSeconds).toList();

    private final Text text;
    private final JPopupMenu menu = new JPopupMenu();

    private OptionsMenu(Text text) {
        this.text = text;
        menu.setName("optionsMenu");
    }

    /** The choices for the search, and then the commands of the view on show. */
    static JPopupMenu of(Text text, WindowModel model, List<UserAction> ofView) {
        OptionsMenu options = new OptionsMenu(text);
        options.addSearch(model.level().search());
        if (model.pane() == Pane.COMPARE) {
            Comparison comparison = model.level().comparison();
            options.addChoice(
                    "timeLimit",
                    TIME_LIMITS,
                    time -> Phrase.of("compare.seconds", time.toSeconds()),
                    comparison.timeLimit(),
                    comparison::setTimeLimit);
        }
        if (!ofView.isEmpty()) {
            options.menu.addSeparator();
        }
        ofView.forEach(options::add);
        return options.menu;
    }

    private void addSearch(SearchModel search) {
        Strategy strategy = search.strategy();
        Algorithm algorithm = strategy.algorithm();
        Problem problem = search.plan().problem();
        Consumer<Strategy> choose = next -> search.choose(next, search.metric());
        if (algorithm.usesHeuristic()) {
            addChoice(
                    "heuristic",
                    Domain.of(problem).heuristics(),
                    HeuristicName::phrase,
                    search.plan().heuristicName(),
                    name -> choose.accept(strategy.withHeuristic(name)));
        }
        if (algorithm.usesHeuristic() && algorithm != Algorithm.GREEDY) {
            addChoice(
                    "weight",
                    WEIGHTS,
                    weight -> Phrase.of("solver.times", weight),
                    strategy.weight(),
                    weight -> choose.accept(strategy.withWeight(weight)));
        }
        addChoice(
                "metric",
                problem.puzzle().metrics(),
                metric -> Phrase.of(problem.puzzle().wording().unit(metric)),
                search.metric(),
                metric -> search.choose(strategy, metric));
        add(new UserAction(text, "visited", () -> choose.accept(strategy.withVisited(!strategy.remembersVisited())))
                .onWhen(search::remembersVisited)
                .when(() -> algorithm.isTextbook() && Plan.mayRememberVisited(algorithm, problem.puzzle())));
    }

    private <T> void addChoice(String id, List<T> values, Function<T, Phrase> nameOf, T chosen, Consumer<T> choose) {
        JMenu submenu = new JMenu(text.get("solver." + id));
        submenu.setName("option." + id);
        for (T value : values) {
            JMenuItem item = new JRadioButtonMenuItem(text.get(nameOf.apply(value)), value.equals(chosen));
            item.setName("option." + id + "." + value.toString().toLowerCase(Locale.ROOT));
            item.addActionListener(event -> choose.accept(value));
            submenu.add(item);
        }
        menu.add(submenu);
    }

    private void add(UserAction action) {
        action.refresh();
        JMenuItem item = action.isSwitch() ? new JCheckBoxMenuItem() : new WordedMenuItem(text);
        item.setAction(action);
        item.setName("option." + action.id());
        menu.add(item);
    }
}
