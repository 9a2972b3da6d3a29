package hakoiri;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @ParameterizedTest
    @CsvSource({
        "search, search",
        "text, text",
        "puzzle, search text",
        "blocks, search text puzzle",
        "wheels, search text puzzle",
        "level, text puzzle blocks wheels kinds",
        "formats, text puzzle blocks wheels level kinds",
        "kinds, puzzle blocks wheels level formats",
        "generate, search puzzle blocks level",
        "play, search text puzzle level",
        "store, text puzzle level play",
        "draw, text puzzle blocks wheels",
        "cli, search text puzzle wheels level formats generate play",
        "ui, search text puzzle blocks wheels level formats kinds generate play store draw"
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
                .resideInAnyPackage("hakoiri.ui.model..", "hakoiri.ui.solver..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("hakoiri.blocks..", "hakoiri.wheels..")
                .check(PRODUCT);
    }

    @Test
    void thePartsOfTheWindowHaveNoCycles() {
        slices().matching("hakoiri.ui.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
