package hakoiri.cli;

import static hakoiri.cli.Run.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.solve.ResultText;
import hakoiri.testing.Boards;
import hakoiri.testing.Program;
import hakoiri.testing.StartsProcess;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text for people follows the language, and text for programs does not. */
class LanguageTest {
    /** A board with guesses to note, one with an error, and one without a solution. */
    private static final String BOARDS = "1 1 0\n0 2 0\n0 S S\n\nD?\nS.\n\n####\n#DAS\n####\n";

    @TempDir
    Path folder;

    private static Run inPortuguese(String input, String command) {
        return run(input, "--language pt-BR " + command);
    }

    private String process(Map<String, String> locale, String command) throws IOException {
        ProcessBuilder program = Program.with(folder, "-Xmx128m", command.split(" "));
        program.environment().remove("LC_ALL");
        program.environment().remove("LC_MESSAGES");
        program.environment().remove("DISPLAY");
        program.environment().putAll(locale);
        return new String(program.start().getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    @StartsProcess
    void theLocaleChoosesAndTheOptionOverrides() throws IOException {
        Map<String, String> brazil = Map.of("LANG", "pt_BR.UTF-8");
        assertThat(process(brazil, "solve nivel_1")).contains("Solução mais curta: 4 jogadas");
        assertThat(process(brazil, "solve nivel_1 --language en")).contains("Shortest solution: 4 moves");
    }

    @Test
    @StartsProcess
    void aLevelWithALanguageIsStillMeantForTheWindow() throws IOException {
        assertThat(process(Map.of("LANG", "C.UTF-8"), "--language pt nivel_1"))
                .startsWith("hakoiri: não é possível abrir uma janela")
                .contains("4 jogadas");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--language pt solve nivel_1",
                "solve --language pt_BR nivel_1",
                "solve nivel_1 --language=PT-br",
                "--language en solve nivel_1 --language pt"
            })
    void theOptionMayStandAnywhere(String command) {
        assertThat(run("", command).out()).contains("Solução mais curta: 4 jogadas", "(linha ");
    }

    @Test
    void afterTwoDashesTheOptionIsAFileName() {
        assertThat(run("", "solve -- --language=pt").err()).startsWith("--language=pt: no such file");
    }

    @Test
    void numbersAreWrittenAsInBrazil() {
        assertThat(inPortuguese("", "analyze hakoiri_musume").out()).contains("Tabuleiros alcançáveis: 25.955");
        assertThat(inPortuguese("", "analyze familia").out())
                .containsPattern("\n +\\d+ +\\d+\\.\\d{3}  #")
                .doesNotContainPattern("\\d,\\d{3}");
        Text text = new Text(Language.PORTUGUESE);
        assertThat(text.get(ResultText.time(Duration.ofMillis(1500)))).isEqualTo("1,5 s");
    }

    @Test
    void errorsAndNotesNameStandardInputInPortuguese() {
        Run run = inPortuguese(BOARDS, "solve -");
        assertThat(run.out()).startsWith("entrada padrão").contains("a maior peça, é a donzela");
        assertThat(run.err()).startsWith("entrada padrão:5:2: “?” não é uma casa");
        assertThat(inPortuguese("1 x", "wheels").err()).startsWith("entrada padrão:1:3: caso 1");
    }

    @Test
    void treesAndPicturesFollowTheLanguage() throws IOException {
        assertThat(inPortuguese("", "tree familia --depth 1 --metric steps").out())
                .contains("Donzela para a direita");
        Path sheet = folder.resolve("sheet.svg");
        assertThat(inPortuguese("", "draw nivel_1 --what solution --output " + sheet)
                        .status())
                .isZero();
        assertThat(Files.readString(sheet)).contains("Nível 1", "4 jogadas").doesNotContain("moves");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve - missing levels --json",
                "solve nivel_2 rodas --json --trace",
                "analyze --json -- -:1",
                "analyze hakoiri_musume --json",
                "tree --format dot -- -:1",
                "tree familia --depth 2 --format dot",
                "tree rodas --depth 1 --format dot",
                "convert - familia rodas",
                "generate --moves 5 --seed 1234",
                "generate --kind tiles --size 2x3 --moves 9 --seed 1234",
                "generate --like nivel_4 --count 3 --moves 4 --seed 1234",
                "wheels --generate 8 --seed 1234",
                "wheels src/test/resources/wheels/edges.in --path"
            })
    void outputForProgramsNeverVaries(String command) {
        Run english = run(BOARDS, command);
        Run portuguese = inPortuguese(BOARDS, command);
        assertThat(withoutTimes(portuguese.out())).isNotEmpty().isEqualTo(withoutTimes(english.out()));
        assertThat(portuguese.status()).isEqualTo(english.status());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--csv"})
    void marksForProgramsNeverVary(String format) {
        String command = "check nivel_1 - missing levels " + format;
        Run english = run("D up 9", command);
        assertThat(english.out()).contains("illegal", "cannot go up", "unreadable");
        assertThat(inPortuguese("D up 9", command)).isEqualTo(english);
    }

    @Test
    void theTableOfMarksFollowsTheLanguage() {
        assertThat(inPortuguese("D up 9", "check nivel_1 -").out())
                .startsWith("Arquivo")
                .contains("não pode ir para cima");
    }

    private static String withoutTimes(String json) {
        return json.replaceAll("\"millis\":\\d+\\.\\d+", "");
    }

    /** How far a search came in its time differs from run to run, so only the words can be compared. */
    @ParameterizedTest
    @ValueSource(strings = {"solve", "analyze"})
    void theMessageOfALimitStaysEnglishInJson(String command) {
        Run run = inPortuguese(Boards.ENDLESS, command + " - --json --time-limit 0.05");
        assertThat(run.out()).contains("\"message\":\"Time ran out");
        assertThat(run.status()).isEqualTo(ExitStatus.LIMIT);
    }

    @Test
    void jsonNeverQuotesTheSystemWhichHasALanguageOfItsOwn() {
        String tooLong = "x".repeat(300);
        Run run = run("", "solve --json levels " + tooLong);
        assertThat(run.out()).contains("(it is a folder)", "(" + new Text(Language.ENGLISH).get("file.failed") + ")");
        assertThat(run.err()).contains(tooLong).doesNotContain(new Text(Language.ENGLISH).get("file.failed"));
    }

    @Test
    void listKeepsItsNames() {
        String portuguese = inPortuguese("", "list").out();
        assertThat(portuguese).containsPattern("familia +A família +133 jogadas");
        assertThat(portuguese.replaceAll(" .*", ""))
                .isEqualTo(run("", "list").out().replaceAll(" .*", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --frob | there is no option “--frob” | não existe a opção “--frob”
            solve nivel_1 -x | there is no option “-x” | não existe a opção “-x”
            list all | the argument “all” was not expected | o argumento “all” não era esperado
            slove nivel_1 | there is no command “slove” | não existe o comando “slove”
            nivel_1 --json | as in “hakoiri solve nivel_1” | como em “hakoiri solve nivel_1”
            help slove | there is no command “slove” | não existe o comando “slove”
            solve | LEVEL is missing | falta o parâmetro NÍVEL
            draw nivel_1 | the option --output FILE is missing | falta a opção --output ARQUIVO
            draw nivel_1 --output | --output needs a value (FILE) | falta o valor de --output (ARQUIVO)
            solve nivel_1 --threads --json | --threads needs a value (N) | falta o valor de --threads (N)
            list --language | --language needs a value | falta o valor de --language
            list --language fr | “fr” is not one of en, pt-BR | “fr” não está entre as escolhas: en, pt-BR
            tree nivel_1 --depth 1 --depth 2 | --depth may be given only once | --depth só pode aparecer uma vez
            solve nivel_1 --metric x | not one of moves, slides, steps | escolhas: moves, slides, steps
            solve nivel_1 --threads 0 | --threads: “0” is not a whole number from 1 to 256 | inteiro de 1 a 256
            solve nivel_1 --time-limit 0,5 | such as 2.5 | como 2.5 (com ponto)
            solve nivel_1 --json=x | --json: this option takes no value | --json: esta opção não leva valor
            generate --seed x | --seed: “x” is not a whole number | --seed: “x” não é um número inteiro
            generate --size 4 | --size: “4” is not a width | --size: “4” não indica largura
            draw nivel_1 --output a.svg --no-visited | --what solution, tree or map | --what solution, tree ou map
            """)
    void usageErrorsAreToldInEitherLanguage(String command, String english, String portuguese) {
        assertThat(run("", command).err()).contains(english, "Try “hakoiri");
        Run run = inPortuguese("", command);
        assertThat(run.err()).contains(portuguese, "Tente “hakoiri");
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    }
}
