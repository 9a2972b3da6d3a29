package hakoiri.answers;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.grids.SearchLog;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.answers.input.TooLargeError;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.answers.judge.Task;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.solve.SearchResult;
import hakoiri.store.IllegalMoveError;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Judges answers to one level. */
public final class Checker {
    private static final Pattern LEVEL_HEADER = Pattern.compile("\\s*title:.*", Pattern.CASE_INSENSITIVE);

    private final Task task;
    private final AnswerReader reader;

    /** The control can cancel the work, which then ends as at a limit. */
    public Checker(Entry.Reading level, Metric metric, SearchControl control) {
        task = Task.of(level, metric, control);
        reader = new AnswerReader(task, level.aliases());
    }

    public Problem problem() {
        return task.problem();
    }

    /** The solver is asked only if the file says that there is no solution. */
    public AnswerVerdict check(HandIn file, Function<Problem, SearchResult> solver) {
        Findings findings = read(file);
        if (!findings.hasMoves() && findings.claimsNoSolution()) {
            return judgeNoSolution(solver.apply(problem()));
        }
        return verdictOf(file, findings);
    }

    private AnswerVerdict verdictOf(HandIn file, Findings findings) {
        if (findings.verdict().isEmpty()) {
            int line = file.head().stream()
                    .filter(each -> !each.text().isBlank())
                    .mapToInt(Line::number)
                    .findFirst()
                    .orElse(0);
            return withExample(AnswerVerdict.unreadable(
                            problem(), line, Phrase.of(line == 0 ? "answer.empty" : "answer.noMoves")))
                    .among(0);
        }
        AnswerVerdict verdict = findings.verdict().get();
        if (verdict.status() == AnswerVerdict.Status.ILLEGAL && findings.isOfGrids() && looksLikeLog(file, false)) {
            return verdict.unreadableAt(verdict.line(), Phrase.of("answer.searchLog"));
        }
        return verdict.status() == AnswerVerdict.Status.UNREADABLE && findings.size() > 0
                ? withExample(verdict)
                : verdict;
    }

    /** The example is this level's first legal step, in a form that is always read. */
    private AnswerVerdict withExample(AnswerVerdict unreadable) {
        Puzzle puzzle = task.puzzle();
        return LegalMoves.from(puzzle, puzzle.start(), Metric.STEPS).stream()
                .findFirst()
                .map(next -> Phrase.of(
                        "answer.withExample",
                        unreadable.reason().orElseThrow(),
                        puzzle.wording().describe(next.move())))
                .map(reason -> unreadable.unreadableAt(unreadable.line(), reason))
                .orElse(unreadable);
    }

    /**
     * The verdict on a text that may as well be a level, or nothing if it seems to be no answer.
     *
     * @param opensAsLevel is asked only if the text could be either
     */
    public Optional<AnswerVerdict> checkIfAnswer(HandIn file, BooleanSupplier opensAsLevel) {
        Findings findings = hasLevelHeader(file) ? null : read(file);
        if (findings == null || findings.size() == 0) {
            return Optional.empty();
        }
        AnswerVerdict verdict = verdictOf(file, findings);
        if (findings.isUnmistakable()) {
            // A level's size, such as "6,7", reads as a cell of a maze, but not as a legal step.
            boolean isLevel = verdict.counts().steps() == 0 && opensAsLevel.getAsBoolean();
            return isLevel ? Optional.empty() : Optional.of(verdict);
        }
        // A few letters or numbers may be a board with a fault, whose own error says more.
        long lines = file.head().stream().filter(line -> !line.text().isBlank()).count();
        boolean isLikely = verdict.wins()
                || (findings.size() == lines
                        && verdict.status() != AnswerVerdict.Status.UNREADABLE
                        && !hasCellsOfASquare(file));
        return isLikely && !opensAsLevel.getAsBoolean() ? Optional.of(verdict) : Optional.empty();
    }

    /** Whether its grids branch as a search's do. Where a log is expected, any grids from the start that are no legal game will do. */
    public boolean isSearchLog(HandIn file, boolean isExpected) {
        return looksLikeLog(file, isExpected)
                && read(file)
                        .verdict()
                        .filter(verdict -> verdict.isLegal() && verdict.games() == 1)
                        .isEmpty();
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
        return read(file).verdict().filter(AnswerVerdict::wins).isPresent();
    }

    private Findings read(HandIn file) {
        return task.control()
                .run(() -> {
                    try {
                        return reader.read(file);
                    } catch (IOException trouble) {
                        return refused(LevelImporter.unreadable(file.name(), trouble));
                    } catch (UncheckedIOException trouble) {
                        return refused(LevelImporter.unreadable(file.name(), requireNonNull(trouble.getCause())));
                    } catch (InputError error) {
                        return refused(error);
                    }
                })
                .result()
                .orElseGet(() -> Findings.of(
                        AnswerVerdict.of(AnswerVerdict.Status.LIMIT, problem(), 0, Phrase.of("limit.memory"))));
    }

    private Findings refused(InputError error) {
        return Findings.of(refusal(error));
    }

    /** The verdict on a file that could not be opened, or on a saved game that could not be loaded. */
    AnswerVerdict refusal(InputError error) {
        AnswerVerdict.Status status = error instanceof TooLargeError
                ? AnswerVerdict.Status.LIMIT
                : error instanceof IllegalMoveError ? AnswerVerdict.Status.ILLEGAL : AnswerVerdict.Status.UNREADABLE;
        return AnswerVerdict.of(status, problem(), error.place().line(), error.reason())
                .among(0);
    }

    private AnswerVerdict judgeNoSolution(SearchResult truth) {
        if (truth instanceof SearchResult.Unsolvable) {
            return claim(AnswerVerdict.Status.UNSOLVABLE, "answer.noSolution.true");
        }
        // Tiles that fail the parity test are unsolvable at once, so any others have a solution.
        return truth.found().isPresent() || Domain.of(problem()).tiles().isPresent()
                ? claim(AnswerVerdict.Status.GAVE_UP, "answer.noSolution.false")
                : claim(AnswerVerdict.Status.LIMIT, "answer.noSolution.unknown");
    }

    private AnswerVerdict claim(AnswerVerdict.Status status, String key) {
        return AnswerVerdict.of(status, problem(), 0, Phrase.of(key)).among(0);
    }
}
