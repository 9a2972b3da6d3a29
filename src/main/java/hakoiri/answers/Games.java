package hakoiri.answers;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.grids.GridStyle;
import hakoiri.answers.grids.PrintedGrid;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.answers.judge.Task;
import hakoiri.answers.moves.MoveLine;
import hakoiri.answers.moves.OwnOutputReader;
import hakoiri.answers.moves.PieceWords;
import hakoiri.answers.moves.WrittenMove;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The second stage: groups what a file holds into games. Whether its moves, its numbers or its grids are the game follows from
 * how many there are of each, and not from which of them wins.
 */
final class Games implements LineScanner.Listener, OwnOutputReader.OutputListener {
    /** Fewer letters or numbers than this, in a text about something else, are there by accident. */
    private static final int FEWEST_TELLING_MOVES = 3;

    private final Task task;
    private final Runs directions;
    private final Runs numbers;
    private final @Nullable GridRuns grids;

    private boolean hasPlainMove;
    private boolean hasNamedMove;
    private boolean drawsStart;
    private boolean hasText;
    private boolean claimsNoSolution;
    private boolean isUnderAnotherLevel;
    private int linesOfMoves;
    private int lastLineOfMoves;
    private int movesSinceGrid;

    /** The line of a picture above all moves that is neither the start nor the goal. It may be the goal that was meant. */
    private int unexplainedPicture;

    /** The grids after the start that have one move or none before them. */
    private int gridsOfOneMove;

    /** The lists of several moves that stand between grids, or before or after them all. */
    private int listsBesideGrids;

    /** @param linesOfOtherStarts the first rows of the pictures of the start in other styles than the file's */
    Games(Task task, Optional<GridStyle> style, Set<Integer> linesOfOtherStarts) {
        this.task = task;
        IntUnaryOperator groups = PieceWords.groupsOf(task.puzzle());
        directions = new Runs(task, groups);
        numbers = new Runs(task, groups);
        grids = style.map(found -> new GridRuns(task, groups, found, linesOfOtherStarts))
                .orElse(null);
    }

    @Override
    public void moves(int line, MoveLine.MoveList list, MoveLine content) {
        boolean areNumbers = content.isNumbers();
        if (isUnderAnotherLevel) {
            return;
        }
        Runs runs = areNumbers ? numbers : directions;
        endRun(areNumbers ? directions : numbers);
        runs.begin(line);
        if (list.isDoubtful()) {
            runs.doubt(line, Phrase.of("answer.doubtful"));
        }
        if (unexplainedPicture > 0) {
            runs.doubt(unexplainedPicture, Phrase.of("answer.unexplainedPicture"));
        }
        list.moves().forEach(move -> runs.play(line, move));
        movesSinceGrid += areNumbers ? 0 : list.moves().size();
        hasPlainMove |= list.isPlain();
        hasNamedMove |= content.isNamedMoves();
        linesOfMoves += line == lastLineOfMoves ? 0 : 1;
        lastLineOfMoves = line;
    }

    @Override
    public void grid(PrintedGrid grid) {
        text();
        GridRuns.Role role = requireNonNull(grids).add(grid, movesSinceGrid > 0);
        drawsStart |= role == GridRuns.Role.START;
        boolean followsList = movesSinceGrid > 1 && grid.line() != lastLineOfMoves;
        listsBesideGrids += movesSinceGrid > 1 ? 1 : 0;
        gridsOfOneMove +=
                role == GridRuns.Role.MOVE && grid.kind() != PrintedGrid.Agreement.OTHER_SIZE && !followsList ? 1 : 0;
        // A picture right after moves is their end, however it is drawn. Elsewhere, one that is no board is another
        // level's.
        boolean isAnotherLevel = role == GridRuns.Role.MOVE
                && grid.line() != lastLineOfMoves
                && (grid.kind() == PrintedGrid.Agreement.OTHER_SIZE || (!grid.isBoard() && movesSinceGrid == 0));
        isUnderAnotherLevel = role != GridRuns.Role.START && (isUnderAnotherLevel || isAnotherLevel);
        if (role == GridRuns.Role.MOVE && linesOfMoves == 0 && unexplainedPicture == 0) {
            unexplainedPicture = grid.line();
        }
        movesSinceGrid = 0;
    }

    @Override
    public void text() {
        hasText = true;
        endRun(directions);
        endRun(numbers);
    }

    /** One or two numbers by themselves are far more often figures than a game. */
    private void endRun(Runs runs) {
        runs.end((verdict, moves) -> runs != numbers || moves >= FEWEST_TELLING_MOVES || verdict.wins());
    }

    @Override
    public void looseEnd(int line, String quote) {
        directions.doubt(line, Phrase.of("answer.notAMove", quote));
    }

    @Override
    public void noSolution() {
        claimsNoSolution = true;
    }

    @Override
    public void solution(int line) {
        directions.end();
        directions.begin(line);
        hasPlainMove = true;
        linesOfMoves++;
    }

    @Override
    public void move(int line, WrittenMove move) {
        directions.play(line, move);
    }

    /** What the file comes to, once all of it has been heard. */
    Findings finish() {
        endRun(directions);
        endRun(numbers);
        listsBesideGrids += movesSinceGrid > 1 ? 1 : 0;
        boolean hasDirections =
                hasPlainMove || hasNamedMove || directions.moves() >= (hasText ? FEWEST_TELLING_MOVES : 1);
        boolean areNumbers = !hasDirections && numbers.moves() > directions.moves();
        Runs told = areNumbers ? numbers : directions;
        if (grids != null) {
            grids.finish();
            if (areGridsTheGame(told, areNumbers)) {
                AnswerVerdict verdict = best(
                        grids.runs.asOneGame().orElseThrow(),
                        List.of(grids.runs.singles, grids.runs.lists, told.lists));
                // A level itself may be a start and a goal on a line each.
                boolean isUnmistakable = verdict.counts().steps() > (grids.style.isOneLine() ? 1 : 0);
                return new Findings(Optional.of(verdict), grids.runs.moves(), isUnmistakable, true, claimsNoSolution);
            }
        }
        Optional<AnswerVerdict> verdict = verdictOn(told)
                .filter(found -> found.wins() || hasDirections || (areNumbers && isOneList(told)))
                .map(found -> areNumbers && found.status() != AnswerVerdict.Status.UNREADABLE
                        ? found.withNotes(List.of(Phrase.of("answer.note.numbers")))
                        : found);
        return new Findings(verdict, verdict.isEmpty() ? 0 : linesOfMoves, hasPlainMove, false, claimsNoSolution);
    }

    /** Beside the moves, a run of several grids is another game if it wins. If not, those are pictures of ends. */
    private Optional<AnswerVerdict> verdictOn(Runs told) {
        List<Runs.Tally> tallies = new ArrayList<>(List.of(told.singles, told.lists));
        if (grids != null && grids.runs.lists.bestWin != null) {
            tallies.add(grids.runs.lists);
        }
        return told.asOneGame().map(whole -> best(whole, tallies));
    }

    /** Numbers are blamed only if they stand together, since figures are numbers too. */
    private boolean isOneList(Runs runs) {
        return runs.isOneRun() && runs.moves() >= (hasText ? FEWEST_TELLING_MOVES : 1);
    }

    /** Beside a list of moves, a lone picture of the start, the goal or the end is no game. */
    private boolean areGridsTheGame(Runs told, boolean areNumbers) {
        if (requireNonNull(grids).runs.moves() == 0 || (hasPlainMove && !drawsStart && unexplainedPicture > 0)) {
            return false;
        }
        int lists = areNumbers ? Math.min(1, numbers.lists.count) : listsBesideGrids;
        boolean hasNoMoves = areNumbers ? lists == 0 : !hasPlainMove && told.moves() == 0;
        return hasNoMoves || gridsOfOneMove > Math.max(lists, unexplainedPicture > 0 ? 1 : 0);
    }

    /** The verdict on the moves as one game, unless that is no win and one of the runs is. */
    private AnswerVerdict best(AnswerVerdict whole, List<Runs.Tally> tallies) {
        Optional<Runs.Run> best = tallies.stream()
                .map(tally -> tally.bestWin)
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(run -> run.verdict().length()));
        if (whole.wins() || best.isEmpty()) {
            return whole;
        }
        int games = tallies.stream().mapToInt(tally -> tally.count).sum();
        List<Phrase> others = new ArrayList<>(tallies.stream()
                .flatMap(tally -> tally.first.stream())
                .filter(run -> !run.equals(best.get()))
                .sorted(Comparator.comparingInt(Runs.Run::line))
                .limit(Runs.Tally.MOST_KEPT - 1)
                .map(this::describe)
                .toList());
        if (others.size() < games - 1) {
            others.add(Phrase.of("answer.note.moreGames", games - 1 - others.size()));
        }
        if (games > 1) {
            others.add(0, Phrase.of("answer.note.games", games, best.get().line()));
        }
        return best.get().verdict().withNotes(others).among(games);
    }

    private Phrase describe(Runs.Run run) {
        AnswerVerdict verdict = run.verdict();
        Phrase length =
                task.puzzle().wording().amount(verdict.length(), task.problem().metric());
        return verdict.isLegal()
                ? Phrase.of(
                        "answer.note.legalGame", run.line(), verdict.status().phrase(), length)
                : Phrase.of(
                        "answer.note.faultyGame", run.line(), verdict.status().phrase(), verdict.line());
    }
}
