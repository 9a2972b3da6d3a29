package hakoiri;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import hakoiri.text.Phrase;
import java.awt.DisplayMode;
import java.awt.GraphicsDevice;
import java.awt.Window;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @ParameterizedTest
    @CsvSource({
        "xdg, xdg",
        "text, text",
        "search, search",
        "engine, xdg search.limits",
        "puzzle, text engine search",
        "blocks, text engine search puzzle",
        "wheels, text engine search puzzle",
        "solve, text engine search puzzle blocks wheels level",
        "level, text puzzle blocks wheels",
        "formats, text puzzle blocks wheels level",
        "generate, text search engine puzzle blocks wheels solve level",
        "play, text puzzle solve level",
        "store, xdg text puzzle level play",
        "answers, text search puzzle blocks wheels solve level formats play store",
        "audit, text search engine puzzle blocks solve level formats answers",
        "map, text search engine puzzle solve",
        "lesson, text search engine puzzle blocks solve level formats map",
        "draw, text search engine puzzle blocks wheels solve map",
        "cli, text search puzzle blocks wheels solve level formats generate play answers audit store draw lesson",
        "ui, text search engine puzzle blocks wheels solve level formats generate play answers audit store map draw lesson"
    })
    void dataRunsOneWay(String name, String mayUse) {
        Stream<String> own = Stream.of((name + " " + mayUse).split(" ")).map(used -> "hakoiri." + used + "..");
        String[] allowed = Stream.concat(own, Stream.of("java..", "javax..", "com..", "net..", "org..", "picocli.."))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("hakoiri." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PRODUCT);
    }

    @Test
    void storedFilesAndShippedLevelsAreNeverGuessedAt() {
        noClasses()
                .that()
                .resideInAnyPackage("hakoiri.store..", "hakoiri.level..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("hakoiri.formats..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackage("hakoiri.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "com.formdev..", "net.miginfocom..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowAndThePaintersUseAwt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("hakoiri.ui..", "hakoiri.draw..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.awt..")
                .check(PRODUCT);
    }

    @Test
    void theSessionAndTheSolverPaneKnowNoKindOfPuzzle() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "hakoiri.ui.session..", "hakoiri.ui.search..", "hakoiri.ui.tree..", "hakoiri.ui.compare..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("hakoiri.blocks..", "hakoiri.wheels..")
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theTextbookUsesNothingElse() {
        classes()
                .that()
                .resideInAPackage("hakoiri.search")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("hakoiri.search", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void theRulesKnowNothingOfSearching() {
        noClasses()
                .that()
                .resideInAnyPackage("hakoiri.puzzle", "hakoiri.blocks", "hakoiri.wheels")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("hakoiri.search..", "hakoiri.engine..", "hakoiri.solve..")
                .check(PRODUCT);
    }

    /** A reason that logic must tell apart needs a type.  */
    @Test
    void onlyTheTextsReadATranslationKey() {
        noClasses()
                .that()
                .resideOutsideOfPackage("hakoiri.text")
                .should()
                .callMethod(Phrase.class, "key")
                .check(PRODUCT);
    }

    @Test
    void noTwoTopLevelTypesShareAName() {
        assertThat(PRODUCT.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }

    /** Leaving exclusive full screen restores a display mode that may be long outdated. */
    @Test
    void theDisplayModeIsNeverTouched() {
        noClasses()
                .should()
                .callMethod(GraphicsDevice.class, "setFullScreenWindow", Window.class)
                .orShould()
                .callMethod(GraphicsDevice.class, "setDisplayMode", DisplayMode.class)
                .check(PRODUCT);
    }
}
