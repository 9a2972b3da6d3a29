package hakoiri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.StartsProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real launcher, beside a jar that stands for the classes under test. */
@StartsProcess
class LauncherTest {
    private static final String THIS_JAVA = System.getProperty("java.home");

    @TempDir
    Path folder;

    private record Run(int status, String output) {}

    @BeforeEach
    void install() throws IOException {
        Files.copy(Path.of("src/dist/hakoiri"), folder.resolve("hakoiri"), StandardCopyOption.COPY_ATTRIBUTES);
        // The machine's own Javas are hidden, so that each test decides which there are.
        Files.writeString(
                folder.resolve("find-java"),
                Files.readString(Path.of("src/dist/find-java")).replace("/usr/lib/jvm", folder + "/jvm"));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(":"))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(folder.resolve("hakoiri.jar")), manifest).close();
    }

    /** Runs a script in the launcher's folder, with no locale and no display. */
    private Run run(String script) throws Exception {
        Path file = Files.writeString(folder.resolve("script"), script);
        ProcessBuilder builder = new ProcessBuilder("sh", file.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().putAll(Map.of("HOME", folder.toString(), "JAVA_HOME", THIS_JAVA));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), output);
    }

    /** A Java that only says its name. */
    private void fakeJava(String name, String version, String... files) throws IOException {
        Path home = folder.resolve(name);
        Path java = Files.createDirectories(home.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho " + name + "\n").toFile().setExecutable(true);
        Files.writeString(home.resolve("release"), "IMPLEMENTOR=\"x\"\nJAVA_VERSION=\"" + version + "\"\n");
        for (String file : files) {
            Files.createDirectories(home.resolve(file));
        }
    }

    @Test
    void aJavaThatWillNotDoIsPassedOver() throws Exception {
        fakeJava("old", "1.8.0_392");
        fakeJava("jvm/a", "11.0.2");
        String withOldOnPath = "PATH=$PWD/old/bin:$PATH JAVA_HOME=/gone ./hakoiri ";
        assertThat(run(withOldOnPath))
                .isEqualTo(
                        new Run(
                                127,
                                "hakoiri: " + folder
                                        + "/old/bin/java is version 1.8.0_392; install Java 17 or newer, or set JAVA_HOME to one\n"));
        fakeJava("jvm/headless", "17");
        assertThat(run(withOldOnPath).output()).isEqualTo("jvm/headless\n");
        fakeJava("jvm/whole", "21-ea", "lib/libawt_xawt.so");
        assertThat(run(withOldOnPath + "--language pt familia").output()).isEqualTo("jvm/whole\n");
        assertThat(run(withOldOnPath + "solve familia").output()).isEqualTo("jvm/headless\n");
        fakeJava("onPath", "25.0.1");
        assertThat(run("PATH=$PWD/onPath/bin:$PATH JAVA_HOME=/gone ./hakoiri solve x")
                        .output())
                .isEqualTo("onPath\n");
    }

    @ParameterizedTest
    @CsvSource({
        "LANG=xx_XX.UTF-8, Shortest",
        "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8, Shortest",
        "LANG=pt_BR.UTF-8, mais curta",
        "LC_MESSAGES=pt_BR.UTF-8, mais curta",
        "LANGUAGE=de:pt LANG=de_DE.UTF-8, mais curta",
        "LC_ALL=C LANGUAGE=pt_BR, Shortest"
    })
    void anAccentOpensInAnyLocaleAndTheLanguageIsKept(String locale, String words) throws Exception {
        Files.copy(Path.of("levels/nivel_1.txt"), folder.resolve("level"));
        Run run = run(
                "mv level nível.txt; " + locale + " ./hakoiri solve nível.txt; status=$?; rm nível.txt; exit $status");
        assertThat(run.output()).contains(words);
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HAKOIRI_JAVA_OPTS=-Xmx48m",
                "HAKOIRI_JAVA_OPTS=-XX:+UseG1GC",
                "JAVA_TOOL_OPTIONS=-XX:+UseParallelGC"
            })
    void theUsersOptionsTakeThePlaceOfTheLaunchersOwn(String option) throws Exception {
        assertThat(run(option + " ./hakoiri solve familia").output()).contains("133 moves");
    }

    @Test
    void aWrongOptionIsBadUsage() throws Exception {
        Run run = run("HAKOIRI_JAVA_OPTS=-Xmxlots ./hakoiri list");
        assertThat(run.output()).contains("HAKOIRI_JAVA_OPTS", "-Xmxlots").hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aReaderThatLeavesIsNoErrorInAnyLanguage() throws Exception {
        assertThat(run("{ LANGUAGE=pt_BR ./hakoiri tree familia --depth 30; echo $? >status; } | head -1; cat status")
                        .output())
                .isEqualTo("A família\n0\n");
    }

    @Test
    void aLogIsWrittenWholeThoughTheReaderOfTheTraceLeaves() throws Exception {
        String solve = "./hakoiri solve hakoiri_musume --trace --log ";
        assertThat(run(solve + "whole.log >/dev/null; " + solve + "piped.log | head -1 >/dev/null; "
                        + "test -s whole.log && cmp whole.log piped.log"))
                .isEqualTo(new Run(0, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "--version", "help solve", "list"})
    void outputThatCannotBeWrittenIsAnError(String command) throws Exception {
        Run run = run("./hakoiri " + command + " >/dev/full");
        assertThat(run.output()).startsWith("hakoiri: cannot write the output").hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-v 2000000", "-v 600000", "-d 2000000"})
    void javaStartsUnderAJudgesLimitOnMemory(String limit) throws Exception {
        String limited = "ulimit " + limit + "; ";
        assertThat(run(limited + "./hakoiri solve familia").output()).contains("133 moves");
        assertThat(run(limited + "echo 1 0 0 0 0 0 0 0 2 0 | ./hakoiri wheels")).isEqualTo(new Run(0, "2\n"));
    }

    @ParameterizedTest
    @CsvSource({
        "ulimit -v 200000; ./hakoiri nivel_1, 200000 KB",
        "ulimit -v 2000000; _JAVA_OPTIONS=-Xmx4g ./hakoiri wheels, 2000000 KB",
        "JAVA_TOOL_OPTIONS=-Xmxlots ./hakoiri list, -Xmxlots"
    })
    void aJavaThatCannotStartSaysWhyWithAStatusThatIsNoVerdict(String script, String cause) throws Exception {
        Run run = run(script);
        assertThat(run.output()).contains("Java cannot start", cause).hasLineCount(1);
        assertThat(run.status()).isEqualTo(126);
    }

    @Test
    void aLargeMachineKeepsCompressedPointers() throws Exception {
        assertThat(run("HAKOIRI_JAVA_OPTS='-XX:MaxRAM=256g -Xms64m -XX:+PrintFlagsFinal' ./hakoiri --version")
                        .output())
                .containsPattern("UseCompressedOops += true");
    }

    @ParameterizedTest
    @CsvSource({"dwm, 1", "wlroots wm, 1", "Openbox, unset"})
    void theRootWindowNamesANonReparentingManager(String manager, String told) throws Exception {
        fakeJava("jvm/a", "17", "lib/libawt_xawt.so");
        Files.writeString(folder.resolve("jvm/a/bin/java"), "#!/bin/sh\necho ${_JAVA_AWT_WM_NONREPARENTING:-unset}\n");
        Files.writeString(folder.resolve("xprop"), """
                #!/bin/sh
                case $* in
                '-root _NET_SUPPORTING_WM_CHECK') echo '_NET_SUPPORTING_WM_CHECK(WINDOW): window id # 0x200007' ;;
                '-id 0x200007 _NET_WM_NAME') echo "_NET_WM_NAME(UTF8_STRING) = \\"$MANAGER\\"" ;;
                esac
                """).toFile().setExecutable(true);
        assertThat(run("PATH=$PWD:$PATH JAVA_HOME=jvm/a DISPLAY=none MANAGER='" + manager + "' ./hakoiri")
                        .output())
                .isEqualTo(told + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "true, true, familia, true",
        "true, true, --language pt lesson blind, true",
        "false, true, familia, false",
        "true, false, familia, false",
        "true, true, solve lesson, false"
    })
    void theWrapperIsLoadedOnlyForAWindowThatAScreenReaderListensTo(
            boolean isListening, boolean isInstalled, String arguments, boolean isLoaded) throws Exception {
        Path launcher = folder.resolve("hakoiri");
        Files.writeString(launcher, Files.readString(launcher).replace("/usr/share/java/", folder + "/"));
        if (isInstalled) {
            Files.createFile(folder.resolve("java-atk-wrapper.jar"));
        }
        fakeJava("jvm/a", "17", "lib/libawt_xawt.so");
        Files.writeString(folder.resolve("jvm/a/bin/java"), "#!/bin/sh\necho \"$@\"\n");
        Files.writeString(
                        folder.resolve("dbus-send"), "#!/bin/sh\necho IsEnabled variant boolean " + isListening + "\n")
                .toFile()
                .setExecutable(true);
        String options = run("PATH=$PWD:$PATH JAVA_HOME=jvm/a DBUS_SESSION_BUS_ADDRESS=none ./hakoiri " + arguments)
                .output();
        assertThat(options).contains("hakoiri.jar");
        assertThat(List.of("-Xbootclasspath/a:", "-Dsun.boot.library.path=", "AtkWrapper"))
                .allMatch(option -> options.contains(option) == isLoaded);
    }
}
