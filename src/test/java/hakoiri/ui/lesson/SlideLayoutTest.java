package hakoiri.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.lesson.Lesson;
import hakoiri.lesson.ShippedLessons;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Layouts;
import hakoiri.text.Language;
import hakoiri.text.Text;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.search.PseudocodeView;
import hakoiri.ui.settings.Preferences;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlideLayoutTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"1024, 768", "1280, 720", "1280, 1024", "1920, 1080"})
    void theCodeIsAtLeastAFortiethOfTheHeightOnEverySlide(int width, int height) {
        List<Double> sizes = new ArrayList<>();
        try (Store store = new Store(Folders.of(Map.of("HOME", home.toString())), notice -> {})) {
            GuiActionRunner.execute(() -> {
                Themes.prepare();
                Themes.install(false);
                for (Language language : Language.values()) {
                    ShippedLessons.NAMES.stream()
                            .flatMap(name -> ShippedLessons.read(name, language).slides().stream())
                            .forEach(slide -> {
                                LessonView view = new LessonView(
                                        new Text(language),
                                        new Lesson("", List.of(slide)),
                                        new Preferences(store),
                                        level -> {},
                                        () -> {});
                                view.setSize(width, height);
                                Layouts.layOut(view);
                                Layouts.shownIn(view)
                                        .filter(PseudocodeView.class::isInstance)
                                        .forEach(code -> sizes.add(((PseudocodeView) code).letterSize()));
                                view.close();
                            });
                }
            });
        }
        assertThat(sizes).hasSize(20).allMatch(size -> size >= height / 40.0);
    }
}
