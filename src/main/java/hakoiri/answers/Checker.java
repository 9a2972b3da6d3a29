package hakoiri.answers;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.grids.GridListReader;
import hakoiri.answers.grids.GridStyle;
import hakoiri.answers.grids.SearchLog;
import hakoiri.answers.grids.StyleFinder;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.answers.judge.Interpretation;
import hakoiri.answers.judge.Task;
import hakoiri.answers.judge.Verdict;
import hakoiri.answers.moves.MoveLists;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Judges answers to one level. It reads a file in every way that it knows, and the student gets the best of them. */
public final class Checker {
    private static final Pattern LEVEL_HEADER = Pattern.compile("\\s*title:.*", Pattern.CASE_INSENSITIVE);
    /** It is matched in small letters without accents. "No solution in under 40 moves" is our own way of not claiming it. */
    private static final Pattern NO_SOLUTION = Pattern.compile(
            "\\b(?:no (?:\\w+ )?(?:solution|path)(?! in under)|(?:un|in|not |n.t )solvable|impossible"
                    + "|(?:solution|path) (?:was |is )?not (?:found|possible)|(?:cannot|can.t|not) be solved|not find (?:a|any) solution"
                    + "|(?:sem|nenhuma|nao (?:\\w+ ){1,4})\\s*solucao(?! com menos)|solucao (?:nao|inexistente)|impossivel|insoluvel|irresolvivel|nao (?:e )?(?:soluvel|resolvivel|solucionavel))");

    private final Task task;
    private final MoveLists moveLists;

    /** The control can cancel the work, which then ends as at a limit. */
    public Checker(Entry.Reading level, Metric metric, SearchControl control) {
        Map<String, Problem> otherGoals = new LinkedHashMap<>();
        level.otherGoals().forEach((goal, other) -> otherGoals.put(goal.id(), problemOf(other, metric)));
        task = new Task(problemOf(level.level(), metric), otherGoals, control);
        moveLists = new MoveLists(task, level.aliases());
    }

    private static Problem problemOf(Level level, Metric metric) {
        return new Problem(level.puzzle(), level.puzzle().start(), metric);
    }

    public Problem problem() {
        return task.problem();
    }

    /** The solver is asked only if the file says that there is no solution. */
    public Verdict check(HandIn file, Function<Problem, SearchResult> solver) {
        Interpretation best = read(file);
        if (best.verdict().status() == Verdict.Status.ILLEGAL && looksLikeLog(file, false)) {
            return Verdict.unreadable(problem(), 0, Phrase.of("answer.searchLog"));
        }
        boolean hasMoves =
                best.verdict().wins() || best.isUnmistakable() || best.verdict().status() == Verdict.Status.LIMIT;
        return !hasMoves && saysNoSolution(file) ? judgeNoSolution(solver.apply(problem())) : best.verdict();
    }

    /**
     * The verdict on a text that may as well be a level, or nothing if it seems to be no answer.
     *
     * @param opensAsLevel is asked only if the text could be either
     */
    public Optional<Verdict> checkIfAnswer(HandIn file, BooleanSupplier opensAsLevel) {
        if (hasLevelHeader(file)) {
            return Optional.empty();
        }
        Interpretation best = read(file);
        Verdict verdict = best.verdict();
        if (best.size() == 0 || best.isUnmistakable()) {
            return Optional.of(verdict).filter(any -> best.size() > 0);
        }
        // A few letters or numbers may be a board with a fault, whose own error says more.
        long lines = file.head().stream().filter(line -> !line.text().isBlank()).count();
        boolean isLikely = verdict.isLegal()
                || (best.size() == lines && verdict.status() != Verdict.Status.UNREADABLE && !hasCellsOfASquare(file));
        return isLikely && !opensAsLevel.getAsBoolean() ? Optional.of(verdict) : Optional.empty();
    }

    /** Whether its grids branch as a search's do. Where a log is expected, any grids from the start that are no legal game will do. */
    public boolean isSearchLog(HandIn file, boolean isExpected) {
        return looksLikeLog(file, isExpected) && !read(file).verdict().isLegal();
    }

    private boolean looksLikeLog(HandIn file, boolean isExpected) {
        Predicate<SearchLog> isLog =
                log -> log.branches() || (isExpected && log.entries().size() > 1);
        return !hasLevelHeader(file)
                && task.control()
                        .run(() -> SearchLog.ofHead(task.puzzle(), file, task.control())
                                .filter(isLog)
                                .isPresent())
                        .result()
                        .orElse(false);
    }

    private static boolean hasLevelHeader(HandIn file) {
        return file.head().stream()
                .anyMatch(line -> LEVEL_HEADER.matcher(line.text()).matches());
    }

    private static boolean hasCellsOfASquare(HandIn file) {
        long numbers = Pattern.compile("\\d+")
                .matcher(file.head().get(0).text())
                .results()
                .count();
        return numbers == 9 || numbers == 16 || numbers == 25;
    }

    boolean wins(HandIn file) {
        return read(file).verdict().wins();
    }

    private Interpretation read(HandIn file) {
        return task.control()
                .run(() -> {
                    try {
                        return file.isBlank()
                                ? nothing(Verdict.Status.UNREADABLE, Phrase.of("answer.empty"))
                                : moveLists.readOwn(file).orElseGet(() -> readGridsOrMoves(file));
                    } catch (IOException trouble) {
                        return unreadable(file, trouble);
                    } catch (UncheckedIOException trouble) {
                        return unreadable(file, requireNonNull(trouble.getCause()));
                    }
                })
                .result()
                .orElseGet(() -> nothing(Verdict.Status.LIMIT, Phrase.of("limit.memory")));
    }

    private Interpretation unreadable(HandIn file, IOException trouble) {
        return nothing(
                Verdict.Status.UNREADABLE,
                LevelImporter.unreadable(file.name(), trouble).reason());
    }

    private Interpretation nothing(Verdict.Status status, Phrase reason) {
        return new Interpretation(Verdict.of(status, problem(), 0, reason), 0, false);
    }

    private Interpretation readGridsOrMoves(HandIn file) {
        Optional<GridListReader.Result> grids = readGrids(file, StyleFinder.ofStart(task.puzzle(), file.head()));
        Optional<GridListReader.Result> sure =
                grids.filter(found -> found.interpretation().size() > 0 || !StyleFinder.isTiny(task.puzzle()));
        Interpretation moves = moveLists.read(
                file,
                sure.map(GridListReader.Result::lines).orElseGet(BitSet::new),
                sure.map(found -> found.style().names()).orElse(Map.of()));
        Interpretation best = grids.map(GridListReader.Result::interpretation)
                .filter(found -> !isChance(found, moves) && Interpretation.BEST_FIRST.compare(found, moves) <= 0)
                .orElse(moves);
        if (best.verdict().wins() || (best.isUnmistakable() && best.verdict().isLegal())) {
            return best;
        }
        // One grid alone may fit by chance, so it does not overrule a picture of the start.
        int fewest = Math.max(best.isUnmistakable() ? best.size() : 1, grids.isPresent() ? 2 : 1);
        return readGrids(file, StyleFinder.ofFirstMove(task.puzzle(), file.head()))
                .map(GridListReader.Result::interpretation)
                .filter(found -> found.verdict().wins() && found.size() >= fewest && !isChance(found, moves))
                .orElse(best);
    }

    /** The lines of a list of moves can pass for grids of a tiny board. */
    private boolean isChance(Interpretation grids, Interpretation moves) {
        return StyleFinder.isTiny(task.puzzle()) && moves.size() >= Math.max(1, grids.size());
    }

    /** The styles are tried on the head, and only the one that fits best on the whole of a long file. */
    private Optional<GridListReader.Result> readGrids(HandIn file, List<GridStyle> styles) {
        return styles.stream()
                .map(style -> GridListReader.read(task, style, file.head().iterator()))
                .min(GridListReader.Result.BEST_FIRST)
                .map(best -> file.isLong() ? file.read(lines -> GridListReader.read(task, best.style(), lines)) : best);
    }

    private static boolean saysNoSolution(HandIn file) {
        // A judge of locks expects -1 and nothing else.
        return file.head().stream()
                        .map(Line::text)
                        .collect(Collectors.joining())
                        .strip()
                        .equals("-1")
                || file.read(lines -> {
                    boolean says = false;
                    while (!says && lines.hasNext()) {
                        String text = lines.next().text();
                        says = text.chars().anyMatch(Character::isLetter)
                                && NO_SOLUTION.matcher(Text.folded(text)).find();
                    }
                    return says;
                });
    }

    private Verdict judgeNoSolution(SearchResult truth) {
        if (truth instanceof SearchResult.Unsolvable) {
            return Verdict.of(Verdict.Status.UNSOLVABLE, problem(), 0, Phrase.of("answer.noSolution.true"));
        }
        // Tiles that fail the parity test are unsolvable at once, so any others have a solution.
        return truth.found().isPresent() || Domain.of(problem()).tiles().isPresent()
                ? Verdict.of(Verdict.Status.GAVE_UP, problem(), 0, Phrase.of("answer.noSolution.false"))
                : Verdict.of(Verdict.Status.LIMIT, problem(), 0, Phrase.of("answer.noSolution.unknown"));
    }
}
