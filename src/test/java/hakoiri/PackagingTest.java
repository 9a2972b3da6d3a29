package hakoiri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hakoiri.play.Game;
import hakoiri.solve.Algorithm;
import hakoiri.solve.HeuristicName;
import hakoiri.store.GameFile;
import hakoiri.testing.Boards;
import hakoiri.testing.StartsProcess;
import hakoiri.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@StartsProcess
class PackagingTest {
    private static String outputOf(Path folder, String script) throws Exception {
        Process process = new ProcessBuilder(
                        "bash", "-ec", script, Path.of("").toAbsolutePath().toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @ParameterizedTest
    @CsvSource({
        "solve --metric = s, slides steps",
        "solve --metric =, moves slides steps",
        "solve --metric m, moves",
        "--language = pt check --c, --csv"
    })
    void bashCompletesAValueAfterAnEqualsSign(String words, String offered, @TempDir Path folder) throws Exception {
        assertThat(outputOf(
                        folder,
                        "set +e; . \"$0\"/src/dist/completion.bash; COMP_WORDS=(hakoiri " + words
                                + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hakoiri true; echo ${COMPREPLY[*]}"))
                .isEqualTo(offered + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "lic, licao licao:",
        "licao :, 1 2 20",
        "solve licao : 2, 2 20",
        "generate --like = licao : 1, 1",
        "solve licao : 2 --metric m, moves",
        "solve licao : 2 lab, labirinto"
    })
    void bashCompletesAMemberOfASet(String words, String offered, @TempDir Path folder) throws Exception {
        assertThat(outputOf(folder, """
                set +e; . "$0"/src/dist/completion.bash
                program() { printf '%s  A title\\n' labirinto licao:1 licao:2 licao:20; }
                COMP_WORDS=(hakoiri WORDS_TYPED); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _hakoiri program; echo ${COMPREPLY[*]}
                """.replace("WORDS_TYPED", words))).isEqualTo(offered + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "script -qec 'env PATH=bin src/dist/build/require build' /dev/null, apt-get install --no-install-recommends maven",
        "PATH=bin src/dist/build/require build, apt-get install -y -qq --no-install-recommends maven"
    })
    void aptMayAskOnlyOnATerminal(String command, String call, @TempDir Path folder) throws Exception {
        assertThat(outputOf(folder, """
                cp -r "$0"/src .; mkdir bin; cp "$(command -v env)" bin
                echo 'find_java() { true; }; window_support=' >src/dist/find-java
                printf '#!/bin/sh\\necho 0' >bin/id; printf '#!/bin/sh\\necho apt-get "$@"' >bin/apt-get
                chmod +x bin/id bin/apt-get
                """ + command)).contains(call);
    }

    @Test
    void theArchiveIsMadeWithoutTheResolvedConstantsThatJdk25Lists(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("java"), """
                #!/bin/sh
                case $2 in
                -Xshare:dump) cp classes.list hakoiri.jsa.new ;;
                *) printf '%s\\n' 'picocli/CommandLine id: 1' '@cp picocli/CommandLine 2 7' '@lambda-proxy a' >classes.list ;;
                esac
                """);
        assertThat(outputOf(folder, """
                cp "$0"/src/dist/prepare-archive .; chmod +x java; echo 'find_java() { java=./java; }' >find-java
                ./prepare-archive; cat hakoiri.jsa
                """)).isEqualTo("picocli/CommandLine id: 1\n@lambda-proxy a\n");
    }

    @Test
    void theManualPageAndTheChangelogHaveTheProgramsVersion() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/dist/hakoiri.6")).get(0)).contains(" " + Resources.version() + "\"");
        assertThat(Files.readAllLines(Path.of("src/docs/changelog.md")))
                .filteredOn(line -> line.startsWith("## "))
                .startsWith("## " + Resources.version())
                .allMatch(heading -> heading.matches("## \\d+\\.\\d+\\.\\d+"));
    }

    @Test
    void aMenuEntryHasNoPercentSignInItsProgram(@TempDir Path folder) throws Exception {
        outputOf(
                folder,
                "cp -r \"$0\"/src .; mkdir target; touch target/hakoiri.jar; src/dist/build/install add stage '/100% fun'");
        assertThat(folder.resolve("stage/100% fun/share/applications/hakoiri.desktop"))
                .content(UTF_8)
                .contains("Exec=/bin/sh \"/100%% fun/bin/hakoiri\" %f\n");
    }

    @Test
    void thePackageNamesItsMaintainerAndHasWhatDebianAsksFor(@TempDir Path folder) throws Exception {
        String listing = outputOf(folder, """
                cp -r "$0"/src .; mkdir -p bin target/classes/hakoiri; touch target/hakoiri.jar
                echo 1.2.3 >target/classes/hakoiri/version.txt
                echo '#!/bin/sh' >bin/dpkg-deb; chmod +x bin/dpkg-deb
                PATH=$PWD/bin:$PATH DEBFULLNAME='R & D' DEBEMAIL=team@example.org src/dist/build/make-deb
                cd target/deb; readlink usr/games/hakoiri usr/bin/hakoiri
                cat DEBIAN/control usr/share/doc/hakoiri/copyright; zcat usr/share/doc/hakoiri/changelog.gz
                """);
        assertThat(listing)
                .contains(
                        "../share/hakoiri/hakoiri\n../share/hakoiri/hakoiri\n",
                        "Maintainer: R & D <team@example.org>\n")
                .contains(
                        "No licence has been chosen",
                        "MigLayout",
                        "hakoiri (1.2.3) unstable",
                        " -- R & D <team@example.org>  ");
    }

    @Test
    void eachLibraryInTheJarHasItsNotice() throws IOException {
        String pom = Files.readString(Path.of("pom.xml"));
        List<String> libraries = Pattern.compile(
                        "<dependency>.*?<artifactId>(.*?)</artifactId>.*?</dependency>", Pattern.DOTALL)
                .matcher(pom.substring(pom.indexOf("</dependencyManagement>"), pom.indexOf("<build>")))
                .results()
                .filter(dependency -> !dependency.group().contains("<scope>test"))
                .map(dependency -> dependency.group(1))
                .toList();
        assertThat(libraries).contains("flatlaf");
        assertThat(Path.of("src/main/resources/META-INF/libraries/NOTICES.txt"))
                .content(UTF_8)
                .contains(libraries);
    }

    @Test
    void theManualPageHasTheShortOptionsAndHelp() {
        assertThat(Path.of("src/dist/hakoiri.6")).content(UTF_8).contains(".BR \\-h ", ".BR \\-V ", ".BR help ");
    }

    @Test
    void aSavedGameHasAMimeTypeThatTheMenuEntryOpens(@TempDir Path folder) throws Exception {
        outputOf(
                folder,
                "cp -r \"$0\"/src .; mkdir target; touch target/hakoiri.jar; src/dist/build/install add stage /usr");
        String type = "application/x-hakoiri-game";
        String magic =
                GameFile.write(new Game(Boards.shipped("nivel_1")).history()).split("[0-9]", 2)[0];
        assertThat(folder.resolve("stage/usr/share/applications/hakoiri.desktop"))
                .content(UTF_8)
                .contains("MimeType=" + type + ";\n");
        assertThat(folder.resolve("stage/usr/share/mime/packages/hakoiri.xml"))
                .content(UTF_8)
                .contains(type, "*.hakoiri", "value=\"" + magic + "\"");
    }

    @Test
    void theJarHasNoNativeLibraryAndOpensWhatFullScreenNeeds() throws IOException {
        Path built = Path.of("target/hakoiri.jar");
        assumeTrue(Files.exists(built), "make build has not run");
        try (JarFile jar = new JarFile(built.toFile())) {
            assertThat(jar.stream().map(JarEntry::getName)).noneMatch(name -> name.matches(".*\\.(so|dll|dylib)"));
            assertThat(jar.getManifest().getMainAttributes().getValue("Add-Opens"))
                    .isEqualTo("java.desktop/sun.awt");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hakoiri.6", "completion.bash", "completion.fish"})
    void theManualPageAndTheCompletionsKnowEveryAlgorithmAndHeuristic(String file) {
        assertThat(Path.of("src/dist", file))
                .content(UTF_8)
                .contains(Stream.of(Algorithm.values()).map(Algorithm::id).toList())
                .contains(
                        Stream.of(HeuristicName.values()).map(HeuristicName::id).toList());
    }

    @Test
    void uninstallingLeavesNoFile(@TempDir Path folder) throws Exception {
        assertThat(outputOf(folder, """
                cp -r "$0"/src .; mkdir target; touch target/hakoiri.jar
                src/dist/build/install add '' prefix; src/dist/build/install remove '' prefix
                find prefix ! -type d
                """)).isEmpty();
    }
}
