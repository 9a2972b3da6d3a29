package hakoiri.answers.grids;

import static java.util.Objects.requireNonNullElseGet;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.answers.judge.Interpretation;
import hakoiri.answers.judge.Judge;
import hakoiri.answers.judge.Task;
import hakoiri.answers.judge.Verdict;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges the grids that a file has in one style. A block of lines is a grid if it shows the last board or one legal move from
 * it. A block that only looks like a board is a fault, unless it overlaps a grid.
 */
public final class GridListReader {
    /**
     * What the file comes to in one style.
     *
     * @param followed how many grids followed legally from the one before
     * @param lines those of the first lines that are grids
     */
    public record Result(GridStyle style, Interpretation interpretation, int followed, BitSet lines) {
        /** A wrong style may fit a few grids by chance, so the one that follows the game farthest, and sees most, is believed. */
        public static final Comparator<Result> BEST_FIRST = Comparator.comparingInt((Result result) -> -result.followed)
                .thenComparingInt(result -> result.followed < 2 ? 0 : -result.lines.cardinality())
                .thenComparing(result -> result.interpretation.verdict(), Verdict.BEST_FIRST);
    }

    private record Suspect(GridStyle.Candidate block, int likeness) {}

    private final Task task;
    private final GridStyle style;
    private final Legend legend;

    private final BitSet gridLines = new BitSet();
    private @Nullable Verdict best;
    private @Nullable Suspect suspect;
    /** The last grid that was accepted. */
    private List<String> last;

    private int followed;
    private int otherBoards;
    private long lastEnd;
    private long lastGap;

    // A file may hold several games, each from the start. These belong to the one in hand.
    private Judge judge;
    private boolean hasStart;
    private boolean hasGoal;
    private @Nullable Verdict fault;

    private GridListReader(Task task, GridStyle style) {
        this.task = task;
        this.style = style;
        legend = style.legend();
        last = style.start();
        judge = new Judge(task);
    }

    public static Result read(Task task, GridStyle style, Iterator<Line> lines) {
        GridListReader reader = new GridListReader(task, style);
        style.scan(lines, reader::take, () -> false);
        reader.settle();
        reader.endGame();
        Verdict verdict = requireNonNullElseGet(
                reader.best, () -> Verdict.unreadable(task.problem(), 0, Phrase.of("answer.noMoves")));
        int size = reader.best == null ? 0 : reader.followed + reader.otherBoards;
        // A level itself may be a start and a goal on a line each.
        boolean isUnmistakable = verdict.counts().steps() > (style.isOneLine() ? 1 : 0);
        return new Result(
                style,
                new Interpretation(verdict, size, isUnmistakable),
                size == 0 ? 0 : reader.followed,
                reader.gridLines);
    }

    private boolean take(GridStyle.Candidate block) {
        if (suspect != null && block.first() >= suspect.block().end()) {
            settle();
        }
        if (block.first() < lastEnd) {
            return false;
        }
        boolean isStart = block.cells().equals(style.start());
        if (isStart && !judge.hasMoved() && fault == null) {
            hasStart = true;
        } else if (fault == null && judge.accepts(claimOf(block))) {
            followed++;
        } else if (isStart && beginsAnotherGame(block)) {
            endGame();
            hasStart = true;
        } else {
            int likeness = likenessOf(block.cells());
            suspect = likeness > (suspect == null ? 0 : suspect.likeness()) ? new Suspect(block, likeness) : suspect;
            return false;
        }
        suspect = null;
        last = block.cells();
        pass(block);
        return true;
    }

    /** A start that stands among the grids like any other is a jump, but one under a heading of its own is not. */
    private boolean beginsAnotherGame(GridStyle.Candidate start) {
        return !hasStart
                || !judge.hasMoved()
                || start.first() - lastEnd != lastGap
                || (fault == null && judge.verdict().wins());
    }

    private void pass(GridStyle.Candidate grid) {
        lastGap = grid.first() - lastEnd;
        lastEnd = grid.end();
        if (grid.line() <= HandIn.HEAD_LINES) {
            gridLines.set(grid.line(), grid.lastLine() + 1);
        }
    }

    /** Which of some overlapping blocks is most like the last grid. Blanks are everywhere, so with them it takes half of the pieces to be like it at all. */
    private int likenessOf(List<String> cells) {
        if (legend.hasAllPieces(cells)) {
            return Integer.MAX_VALUE;
        }
        Map<String, Long> shown = counted(cells);
        Map<String, Long> pieceCells = counted(last);
        long all = pieceCells.values().stream().mapToLong(count -> count).sum();
        long common = pieceCells.entrySet().stream()
                .mapToLong(entry -> Math.min(entry.getValue(), shown.getOrDefault(entry.getKey(), 0L)))
                .sum();
        boolean hasBlanks = legend.empty().isEmpty() || cells.contains("");
        long inPlace = IntStream.range(0, cells.size())
                .filter(index -> cells.get(index).equals(last.get(index)))
                .count();
        return 2 * common > all || !hasBlanks ? (int) (1 + common + inPlace) : 0;
    }

    private Map<String, Long> counted(List<String> cells) {
        return cells.stream()
                .filter(symbol -> !symbol.equals(legend.empty()))
                .collect(Collectors.groupingBy(symbol -> symbol, Collectors.counting()));
    }

    /** No grid overlaps the suspect, so it is one itself. */
    private void settle() {
        if (suspect == null) {
            return;
        }
        GridStyle.Candidate block = suspect.block();
        suspect = null;
        pass(block);
        // Many programs print the goal under the start.
        if (!hasGoal && !judge.hasMoved() && showsGoal(block.cells())) {
            hasGoal = true;
        } else if (hasStart || judge.hasMoved()) {
            otherBoards += legend.hasAllPieces(block.cells()) ? 1 : 0;
            fault = fault == null ? faultOf(block) : fault;
        }
    }

    private boolean showsGoal(List<String> cells) {
        return Stream.concat(Stream.of(task.problem()), task.otherGoals().values().stream())
                .anyMatch(aim -> legend.showsGoal(aim.puzzle(), cells));
    }

    private Verdict faultOf(GridStyle.Candidate block) {
        if (legend.hasAllPieces(block.cells())) {
            return judge.illegal(claimOf(block));
        }
        Phrase reason = block.cells().stream()
                .filter(symbol -> !symbol.isEmpty() && !legend.symbols().contains(symbol))
                .findFirst()
                .map(symbol -> Phrase.of("answer.strangeSymbol", Text.plain(InputError.quote(symbol))))
                .orElse(Phrase.of("answer.otherPieces"));
        return new Verdict(
                Verdict.Status.UNREADABLE,
                task.problem(),
                judge.verdict().game(),
                block.line(),
                Optional.of(reason),
                List.of());
    }

    /** A game without its start is believed only if it wins, since it may be part of anything. */
    private void endGame() {
        Verdict verdict = fault == null ? judge.verdict() : fault;
        boolean counts =
                verdict.wins() ? hasStart || judge.hasMoved() : hasStart && (judge.hasMoved() || fault != null);
        if (counts && (best == null || Verdict.BEST_FIRST.compare(verdict, best) < 0)) {
            best = verdict;
        }
        judge = new Judge(task);
        fault = null;
        hasGoal = false;
    }

    private GridClaim claimOf(GridStyle.Candidate block) {
        return new GridClaim(block.line(), block.cells(), task.puzzle(), legend);
    }
}
