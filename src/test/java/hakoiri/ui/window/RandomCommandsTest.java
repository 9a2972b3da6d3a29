package hakoiri.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.text.Language;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchSettings;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Preferences;
import java.awt.Container;
import java.awt.event.ActionEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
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

/** Fires random commands at the model, with its real views attached, and checks that all on show belongs to the open level. */
class RandomCommandsTest {
    private static final int COMMANDS = 3000;
    private static final List<String> LEVELS =
            List.of("nivel_1", "nivel_2", "nivel_4", "labirinto", "rodas", "pennant");

    /** These open a dialog, end the program, restyle every window, or would need the system's clipboard. */
    private static final Set<String> LEFT_OUT = Set.of(
            "open",
            "saveGame",
            "exportTree",
            "exportPicture",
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

    private final Random random = new Random(10);
    private final Set<String> seen = new HashSet<>();
    private JRootPane root;
    private WindowModel model;
    private WindowContent content;
    private String title;

    @Test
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
            for (int command = 0; command < COMMANDS; command++) {
                boolean paints = command % 10 == 0;
                GuiActionRunner.execute(() -> {
                    fire();
                    check(paints);
                });
                if (random.nextInt(12) == 0) {
                    letJobsFinish();
                }
            }
            GuiActionRunner.execute(model::close);
        }
        assertThat(seen).contains("hint", "distance", "solution", "tree");
    }

    /** Otherwise nearly every job would be overtaken by the next command. */
    private void letJobsFinish() {
        Await.until(
                "the jobs",
                () -> GuiActionRunner.execute(() -> {
                    SearchModel search = model.level().search();
                    boolean mayBeEndless = !search.settings().remembersVisited();
                    return !model.level().hints().isBusy()
                            && (!search.isRunning() || search.isPaused() || mayBeEndless);
                }));
    }

    private void fire() {
        OpenLevel level = model.level();
        int kind = random.nextInt(20);
        if (kind < 5) {
            level.board().select(random.nextInt(level.board().position().pieces()));
            level.board().push(anyOf(List.of(Direction.values())));
        } else if (kind == 5) {
            model.open(Boards.shipped(anyOf(LEVELS)));
        } else if (kind == 6) {
            level.search()
                    .choose(new SearchSettings(
                            anyOf(List.of(Algorithm.values())),
                            anyOf(level.board().puzzle().metrics()),
                            random.nextInt(5) > 0));
        } else {
            UserAction action = anyOf(content.view().actions().stream()
                    .filter(any -> any.isEnabled() && !LEFT_OUT.contains(any.id()))
                    .toList());
            action.actionPerformed(new ActionEvent(root, 0, action.id()));
        }
        // Turning the page may come to a level that takes long to search.
        if (model.level().board().game().level().par().orElse(0) > 90) {
            model.open(Boards.shipped(anyOf(LEVELS)));
        }
    }

    private void check(boolean paints) {
        OpenLevel level = model.level();
        Game game = level.board().game();
        Puzzle puzzle = game.puzzle();
        // The commands change the language too.
        assertThat(title)
                .containsAnyOf(
                        game.level().title(), LevelTitle.english(game.level().title()));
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

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
