package hakoiri.answers;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A right answer wins with its exact count, a spoilt one never wins as one game, and text changes nothing. */
class ProofPropertiesTest {
    private static final Map<String, List<String>> STARTS = Map.of(
            "blocks", List.of("nivel_3", "nivel_4", "nivel_5"),
            "cars", List.of("BBBCCI..DD.I.AAH.JEEEH.J..GHFF..G...", "AA.O../...O../XX.O../....../....../..BB.."),
            "tiles", List.of("413/726/058", "1 2 3 4/5 0 7 8/9 6 11 12/13 10 14 15"),
            "maze", List.of("labirinto", "######/#D...#/#.#..#/#....S/######"),
            "lock", List.of("rodas", "1/0000/2900/1/0100"));

    /** What programs print round their moves. Some of it is only one word away from a move. */
    private static final List<String> TEXT = List.of(
            "Solution found!",
            "Nodes left: 12",
            "Time is up",
            "12 moves",
            "cost 3",
            "Test 1",
            "Best",
            "Done.",
            "8-Puzzle",
            "A* with Manhattan distance",
            "BFS",
            "DLS",
            "Speed up: 2.5",
            "Depth = 7, nodes = 1234",
            "--------",
            "Tempo: 0,35 s",
            "Right answer",
            "Estados visitados: 28",
            "Ana Silva, 2024",
            "found a right path",
            "Left to explore: 5",
            "2 ms",
            "Step count: 14",
            "h = 4",
            "Resolvido de novo",
            "(c) 2024 Dr. Bell",
            "Elapsed 00:00:01",
            "Expanding...");

    private record Case(String kind, Level level, Checker checker, List<Step> steps) {
        Puzzle puzzle() {
            return level.puzzle();
        }

        AnswerVerdict check(String answer) {
            return Answers.check(checker, answer);
        }
    }

    /** A shortest solution, from a start a few random steps away from a known one. */
    private static Case caseOf(String kind, Random random) {
        String name = STARTS.get(kind).get(random.nextInt(STARTS.get(kind).size()));
        Level known = name.matches("[a-z_0-9]+") ? Boards.shipped(name) : Boards.level(name);
        Position start = known.puzzle().start();
        for (int steps = random.nextInt(12); steps > 0; steps--) {
            List<Successor> legal = LegalMoves.from(known.puzzle(), start, Metric.STEPS);
            start = legal.get(random.nextInt(legal.size())).position();
        }
        Level level = Boards.level(LevelWriter.write(known.countedIn(Metric.STEPS), start));
        List<Step> steps = Boards.solution(level).steps();
        Assume.that(steps.size() > 2);
        return new Case(kind, level, Answers.checkerOf(level), steps);
    }

    private static String kindFor(ListedForm form, Random random) {
        List<String> kinds =
                STARTS.keySet().stream().sorted().filter(form::suits).toList();
        return kinds.get(random.nextInt(kinds.size()));
    }

    private static String withText(List<String> parts, Random random) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i <= parts.size(); i++) {
            for (int lines = random.nextInt(i % parts.size() == 0 ? 4 : 2); lines > 0; lines--) {
                text.append(TEXT.get(random.nextInt(TEXT.size()))).append('\n');
            }
            text.append(i < parts.size() ? parts.get(i) + "\n" : "");
        }
        return text.toString();
    }

    private static void assertWins(Case game, String answer) {
        AnswerVerdict verdict = game.check(answer);
        assertThat(List.of(verdict.status(), verdict.counts().steps(), verdict.games()))
                .as(Boards.picture(game.level()) + answer + Answers.remarksOf(verdict))
                .containsExactly(AnswerVerdict.Status.WINS, game.steps().size(), 1);
    }

    @Property(seed = "2901", tries = 500)
    @Slow
    void aRightListWinsWithItsCountWhateverTextIsAdded(@ForAll long seed, @ForAll ListedForm form) {
        Random random = new Random(seed);
        Case game = caseOf(kindFor(form, random), random);
        String answer = form.join(form.write(game.puzzle(), game.steps()));
        assertWins(game, answer);
        assertWins(game, withText(answer.lines().toList(), random));
    }

    @Property(seed = "2902", tries = 900)
    @Slow
    void aListWithOneStepChangedAddedOrDroppedWinsOnlyIfItsReplayDoes(@ForAll long seed, @ForAll ListedForm form) {
        Random random = new Random(seed);
        Case game = caseOf(kindFor(form, random), random);
        List<Step> steps = new ArrayList<>(game.steps());
        int index = random.nextInt(steps.size());
        Step any = new Step(random.nextInt(game.puzzle().start().pieces()), Direction.values()[random.nextInt(4)]);
        switch (random.nextInt(4)) {
            case 0 -> steps.remove(index);
            case 1 -> steps.add(index + random.nextInt(2), any);
            case 2 -> steps.set(index, new Step(any.piece(), steps.get(index).direction()));
            default -> steps.set(index, new Step(steps.get(index).piece(), any.direction()));
        }
        List<String> written = form.write(game.puzzle(), steps);
        AnswerVerdict verdict = game.check(form.join(written));
        if (verdict.wins()) {
            // The game that won must be one that this form writes in the same way, but for the walk out.
            List<Step> played = verdict.game().steps();
            Position end = game.puzzle().play(game.puzzle().start(), played).orElseThrow();
            String about = Boards.picture(game.level()) + form.join(written) + Answers.remarksOf(verdict);
            assertThat(game.puzzle().isWon(end)).as(about).isTrue();
            assertThat(written.size() - played.size())
                    .as(about)
                    .isBetween(0, game.puzzle() instanceof BlocksPuzzle blocks && !blocks.hasGoal() ? 1 : 0);
            assertThat(written)
                    .as(about)
                    .startsWith(form.write(game.puzzle(), played).toArray(String[]::new));
        }
    }

    /** The extra move is the test: were it passed over as text, the rest would win. */
    @Property(seed = "2903", tries = 500)
    @Slow
    void aMistypedMoveIsNeverPassedOver(@ForAll long seed, @ForAll ListedForm form) {
        Random random = new Random(seed);
        Case game = caseOf(kindFor(form, random), random);
        List<String> written = form.write(game.puzzle(), game.steps());
        int index = random.nextInt(written.size());
        String right = written.get(index);
        String wrong = right.replaceFirst("\\b(u|dow|lef|righ|cim|baix|esquerd|direit)(p|n|t|a|o)\\b", "$1$2$2");
        wrong = wrong.equals(right) ? right.replaceFirst("[UDLRCBE↑↓←→](?=1?$)|\\d+(?=\\)$)", "Q") : wrong;
        Assume.that(!wrong.equals(right));
        written.add(index + random.nextInt(2), wrong);
        AnswerVerdict verdict = game.check(form.join(written));
        assertThat(verdict.status())
                .as(Boards.picture(game.level()) + form.join(written))
                .isEqualTo(AnswerVerdict.Status.UNREADABLE);
    }

    @Property(seed = "2904", tries = 400)
    @Slow
    void gridsWinUntilOneCellOrGridIsSpoilt(@ForAll long seed) {
        Random random = new Random(seed);
        Case game = caseOf(STARTS.keySet().stream().sorted().toList().get(random.nextInt(STARTS.size())), random);
        List<String> grids = new ArrayList<>();
        for (int done = 0; done <= game.steps().size(); done++) {
            Position board = game.puzzle()
                    .play(game.puzzle().start(), game.steps().subList(0, done))
                    .orElseThrow();
            grids.add(
                    game.kind().equals("lock")
                            ? String.join("", game.puzzle().grid(board).cells())
                            : LevelWriter.picture(game.puzzle(), board, Boards.ENGLISH)
                                    .replaceAll("(?s)goal:.*", "")
                                    .replaceAll("(?m)^.*:.*\n", ""));
        }
        assertWins(game, String.join("\n", grids));
        assertWins(game, withText(grids, random));

        int index = random.nextInt(grids.size());
        List<String> spoilt = new ArrayList<>(grids);
        spoilt.set(index, spoil(grids.get(index), index > 0, random));
        AnswerVerdict verdict = game.check(String.join("\n", spoilt));
        // On a lock any digits are a board, which may lie on another way of the same length.
        boolean isAnotherWay = game.kind().equals("lock")
                && spoilt.get(index).matches("\\d{4}")
                && verdict.counts().steps() == game.steps().size();
        assertThat(verdict.wins() && verdict.games() == 1 && !isAnotherWay)
                .as(String.join("\n", spoilt) + Answers.remarksOf(verdict))
                .isFalse();

        // Of three grids in a row, the middle one may be left out only where one piece goes straight on.
        int dropped = 1 + random.nextInt(grids.size() - 2);
        grids.remove(dropped);
        boolean goesStraight = game.steps().get(dropped - 1).equals(game.steps().get(dropped))
                && List.of("blocks", "cars").contains(game.kind());
        assertThat(game.check(String.join("\n", grids)).wins())
                .as(String.join("\n", grids))
                .isEqualTo(goesStraight);
    }

    /** Changes, adds or drops one cell, of the wall too. A door's row is left alone, since the maiden may be drawn beyond it. */
    private static String spoil(String grid, boolean mayHitWall, Random random) {
        List<String> rows = new ArrayList<>(grid.lines().toList());
        int[] open = IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).contains("S"))
                .toArray();
        int row = open[random.nextInt(open.length)];
        String separator = rows.get(row).contains(" ") ? " " : "";
        List<String> cells = new ArrayList<>(List.of(rows.get(row).strip().split(separator.isEmpty() ? "" : " +")));
        int column = random.nextInt(cells.size());
        List<String> others = Stream.concat(
                        Stream.of(grid.strip().split(separator.isEmpty() ? "\n|(?<=.)" : "\\s+")), Stream.of("?"))
                .filter(symbol -> !symbol.isBlank() && !symbol.equals(cells.get(column)))
                .toList();
        String other = others.get(random.nextInt(others.size()));
        boolean isInside = column > 0 && column < cells.size() - 1 && row > 0 && row < rows.size() - 1;
        // The first picture is what shows how the file draws its wall.
        Assume.that(isInside || mayHitWall || rows.size() == 1);
        switch (isInside ? random.nextInt(3) : 0) {
            case 0 -> cells.set(column, other);
            case 1 -> cells.add(column, other);
            default -> cells.remove(column);
        }
        rows.set(row, String.join(separator, cells));
        return String.join("\n", rows) + (rows.size() > 1 ? "\n" : "");
    }
}
