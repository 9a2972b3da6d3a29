package hakoiri.answers;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.answers.judge.Task;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.solve.Algorithm;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CheckerPropertiesTest {
    /** A game as it was written, with the line on which each move begins. */
    private record Written(String text, List<Integer> lines) {}

    @Property(seed = "71", tries = 600)
    @Slow
    void aGameInAnyFormIsJudgedAsTheRuleBookDoes(@ForAll long seed, @ForAll AnswerForm form, @ForAll boolean cheats) {
        Random random = new Random(seed);
        Level level = Boards.level(RandomBoard.any(seed));
        Problem problem = level.problem();
        Puzzle puzzle = problem.puzzle();
        List<Successor> game = randomGame(problem, random);
        // In a maze, "D B" may also be two directions, so it can win but is never blamed.
        Assume.that(!game.isEmpty() && (puzzle.start().pieces() > 1 || form != AnswerForm.PORTUGUESE_LETTERS));
        int legalMoves = game.size();
        if (cheats) {
            Optional<Successor> cheat = cheat(puzzle, game.get(legalMoves - 1).position(), random);
            Assume.that(cheat.isPresent());
            game.add(cheat.get());
        }
        Written written = write(puzzle, game, form);
        AnswerVerdict verdict = Answers.check(Answers.checkerOf(level), written.text());
        String about = LevelWriter.picture(puzzle, puzzle.start(), Boards.ENGLISH) + written.text();

        // Every reading is tried, one by one. Only its own reading of an exact form is legal.
        List<List<Step>> readings = List.of(List.of());
        int followed = 0;
        for (; followed < game.size() && !(form.isExact() && followed == legalMoves); followed++) {
            List<List<Step>> longer =
                    readingsAfter(puzzle, readings, game.get(followed).move(), form);
            if (longer.isEmpty()) {
                break;
            }
            readings = longer;
        }
        if (followed < game.size()) {
            assertThat(verdict.status()).as(about).isEqualTo(AnswerVerdict.Status.ILLEGAL);
            assertThat(verdict.line()).as(about).isEqualTo(written.lines().get(followed));
            assertThat(puzzle.play(puzzle.start(), verdict.game().steps()))
                    .contains(verdict.game().board());
            return;
        }
        List<List<Step>> wins = readings.stream()
                .filter(steps -> puzzle.isWon(puzzle.play(puzzle.start(), steps).orElseThrow()))
                .toList();
        assertThat(verdict.status())
                .as(about)
                .isEqualTo(wins.isEmpty() ? AnswerVerdict.Status.UNFINISHED : AnswerVerdict.Status.WINS);
        assertThat(verdict.counts().moves())
                .as(about)
                .isEqualTo((wins.isEmpty() ? readings : wins)
                        .stream()
                                .mapToInt(steps -> Counts.NONE.plus(steps).moves())
                                .min()
                                .orElseThrow());
    }

    /** Half of the games are solutions, and the others wander. */
    private static List<Successor> randomGame(Problem problem, Random random) {
        Optional<MoveSequence> solution =
                Boards.solve(problem, Algorithm.BFS).found().filter(line -> line.length() <= 8);
        if (solution.isPresent() && random.nextBoolean()) {
            return new ArrayList<>(solution.get().successors());
        }
        List<Successor> game = new ArrayList<>();
        Position position = problem.from();
        for (int moves = 1 + random.nextInt(7); moves > 0; moves--) {
            List<Successor> legal = LegalMoves.from(problem.puzzle(), position, Metric.MOVES);
            if (!legal.isEmpty()) {
                game.add(legal.get(random.nextInt(legal.size())));
                position = game.get(game.size() - 1).position();
            }
        }
        return game;
    }

    /** A step that the rules refuse, and that is no walk out. */
    private static Optional<Successor> cheat(Puzzle puzzle, Position position, Random random) {
        List<Successor> cheats = new ArrayList<>();
        for (int piece = 0; piece < position.pieces(); piece++) {
            for (Direction way : Direction.values()) {
                if (puzzle.step(position, new Step(piece, way)).isEmpty() && !Task.isWayOut(puzzle, position, way)) {
                    cheats.add(new Successor(new Move(piece, List.of(way)), position));
                }
            }
        }
        return cheats.isEmpty() ? Optional.empty() : Optional.of(cheats.get(random.nextInt(cheats.size())));
    }

    private static Written write(Puzzle puzzle, List<Successor> game, AnswerForm form) {
        StringBuilder text = new StringBuilder(form.heading(puzzle));
        List<Integer> lines = new ArrayList<>();
        Position position = puzzle.start();
        for (Successor next : game) {
            lines.add(1 + (int) text.chars().filter(c -> c == '\n').count());
            text.append(form.move(puzzle, lines.size(), position, next.move()));
            position = next.position();
        }
        return new Written(text + form.ending(), lines);
    }

    private static List<List<Step>> readingsAfter(
            Puzzle puzzle, List<List<Step>> readings, Move move, AnswerForm form) {
        List<List<Step>> longer = new ArrayList<>();
        for (List<Step> before : readings) {
            for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
                List<Step> steps = new ArrayList<>(before);
                steps.addAll(new Move(piece, move.path()).steps());
                boolean isMeant = form.isExact()
                        ? piece == move.piece()
                        : puzzle.wording().nameOf(piece).equals(puzzle.wording().nameOf(move.piece()));
                if (isMeant && puzzle.play(puzzle.start(), steps).isPresent()) {
                    longer.add(steps);
                }
            }
        }
        return longer;
    }
}
