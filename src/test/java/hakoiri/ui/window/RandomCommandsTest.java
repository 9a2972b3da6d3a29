package hakoiri.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Strategy;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.testing.Slow;
import hakoiri.text.Language;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Preferences;
import java.awt.Container;
import java.awt.event.ActionEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JRootPane;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fires random commands at the model, with its real views attached, and checks that all on show belongs to the open level.
 *
 * <p>The commands are drawn from the seed before any of them runs, so no job or timer can change them. They run in bursts,
 * each within one event, so jobs and timers report only between bursts. {@code -Dseed=N} tries another script.
 */
class RandomCommandsTest {
    private static final long SEED = Long.getLong("seed", 10);
    private static final int BURSTS = 230;
    private static final int MOST_COMMANDS_A_BURST = 30;
    private static final int COMMANDS_REPORTED = 60;
    private static final List<String> LEVELS =
            List.of("nivel_1", "nivel_2", "nivel_4", "labirinto", "rodas", "pennant");

    /** These open a dialog, end the program, restyle every window, or would need the system's clipboard. */
    private static final Set<String> LEFT_OUT = Set.of(
            "open",
            "openLog",
            "openLesson",
            "lesson.blind",
            "lesson.informed",
            "findId",
            "describe",
            "saveGame",
            "export",
            "enlarge",
            "shrink",
            "quit",
            "levels",
            "new",
            "editLevel",
            "random",
            "newLock",
            "copy",
            "paste",
            "rules",
            "about",
            "theme.desktop",
            "theme.light",
            "theme.dark");

    @TempDir
    Path home;

    private final List<String> log = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private JRootPane root;
    private WindowModel model;
    private WindowContent content;
    private String title;

    @Test
    @Slow
    void whatIsShownAlwaysBelongsToTheOpenLevel() {
        try (Store store = new Store(Folders.of(Map.of("HOME", home.toString())), notice -> {})) {
            GuiActionRunner.execute(() -> {
                Themes.prepare();
                Themes.install(false);
                root = new JRootPane();
                root.setSize(1000, 640);
                model = new WindowModel(store, new Preferences(store), new Game(Boards.shipped("nivel_1")));
                content = new WindowContent(root, model, Language.ENGLISH, given -> title = given, () -> {});
            });
            try {
                for (long[] burst : script()) {
                    GuiActionRunner.execute(() -> run(burst));
                    letJobsFinish();
                    GuiActionRunner.execute(() -> check(false));
                }
            } catch (RuntimeException | AssertionError failure) {
                List<String> latest = log.subList(Math.max(0, log.size() - COMMANDS_REPORTED), log.size());
                throw new AssertionError("Seed " + SEED + ", after:\n" + String.join("\n", latest), failure);
            }
            GuiActionRunner.execute(model::close);
        }
        assertThat(seen).contains("hint", "distance", "solution", "tree");
    }

    /** Each command is a seed of its own, so the numbers that one draws cannot shift the next. */
    private static List<long[]> script() {
        Random random = new Random(SEED);
        return Stream.generate(() ->
                        random.longs(1 + random.nextInt(MOST_COMMANDS_A_BURST)).toArray())
                .limit(BURSTS)
                .toList();
    }

    private void run(long[] burst) {
        for (long command : burst) {
            fire(new Random(command));
            check(command % 12 == 0);
        }
    }

    /** Otherwise nearly every job would be overtaken by the next command. */
    private void letJobsFinish() {
        Await.until(
                "the jobs",
                () -> GuiActionRunner.execute(() -> {
                    SearchModel search = model.level().search();
                    boolean mayBeEndless = !search.strategy().remembersVisited();
                    return !model.level().hints().isBusy()
                            && (!search.isRunning() || search.isPaused() || mayBeEndless);
                }));
    }

    private void fire(Random random) {
        OpenLevel level = model.level();
        int kind = random.nextInt(20);
        if (kind < 5) {
            int piece = random.nextInt(level.board().position().pieces());
            Direction direction = anyOf(List.of(Direction.values()), random);
            note("push " + piece + " " + direction);
            level.board().select(piece);
            level.board().push(direction);
        } else if (kind == 5) {
            open(anyOf(LEVELS, random));
        } else if (kind == 6) {
            Algorithm algorithm = anyOf(List.of(Algorithm.values()), random);
            Metric metric = anyOf(level.board().puzzle().metrics(), random);
            Strategy strategy = Strategy.of(algorithm, random.nextInt(5) > 0);
            note("choose " + strategy + " in " + metric);
            level.search().choose(strategy, metric);
        } else {
            // Which actions are enabled depends on the jobs, so the choice is among all of them.
            UserAction action = anyOf(
                    content.view().actions().stream()
                            .filter(any -> !LEFT_OUT.contains(any.id()))
                            .toList(),
                    random);
            note(action.id() + (action.isEnabled() ? "" : " (disabled)"));
            if (action.isEnabled()) {
                action.actionPerformed(new ActionEvent(root, 0, action.id()));
            }
        }
        // Turning the page may come to a level that takes long to search.
        if (model.level().board().game().level().par().orElse(0) > 90) {
            open(anyOf(LEVELS, random));
        }
    }

    private void open(String name) {
        note("open " + name);
        model.open(Boards.shipped(name));
    }

    private void note(String command) {
        log.add(log.size() + ": " + command);
    }

    private void check(boolean paints) {
        OpenLevel level = model.level();
        Game game = level.board().game();
        Puzzle puzzle = game.puzzle();
        // The commands change the language too.
        assertThat(title)
                .containsAnyOf(
                        game.level().title(),
                        LevelTitle.translationOf(game.level().title()).english(),
                        LevelTitle.translationOf(game.level().title()).portuguese());
        assertThat(level.board().selected()).isLessThan(game.position().pieces());
        assertThat(level.board().par()).isEqualTo(game.level().par());
        level.board().hint().ifPresent(hint -> {
            seen.add("hint");
            assertThat(puzzle.play(game.position(), hint.steps())).isPresent();
        });
        level.hints().left(puzzle.start()).ifPresent(distance -> {
            seen.add("distance");
            assertThat(game.level().par()).hasValue(distance);
        });
        level.board()
                .preview()
                .ifPresent(preview -> assertThat(
                                puzzle.ids().withId(puzzle.ids().idOf(preview.position())))
                        .isPresent());
        level.search().solution().ifPresent(solution -> {
            seen.add("solution");
            assertThat(puzzle.play(solution.from(), solution.steps()).filter(puzzle::isWon))
                    .isPresent();
        });
        level.search().tree().ifPresent(tree -> {
            seen.add("tree");
            assertThat(tree.problem().puzzle()).isSameAs(puzzle);
        });
        if (paints) {
            layOut(root);
            root.paint(new BufferedImage(root.getWidth(), root.getHeight(), BufferedImage.TYPE_INT_RGB).getGraphics());
        }
    }

    private static void layOut(Container container) {
        container.doLayout();
        Stream.of(container.getComponents()).forEach(child -> layOut((Container) child));
    }

    private static <T> T anyOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
