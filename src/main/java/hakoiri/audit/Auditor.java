package hakoiri.audit;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.grids.SearchLog;
import hakoiri.answers.input.HandIn;
import hakoiri.blocks.tiles.TileGoal;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.formats.SuppliedGoal;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.text.Phrase;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges a log in each of its readings, and reports the kindest. */
public final class Auditor {
    /** Of readings with no fault, the earlier status is the kinder. */
    private static final List<Report.Conclusion> KINDEST_FIRST = List.of(
            Report.Conclusion.SOUND,
            Report.Conclusion.WASTEFUL,
            Report.Conclusion.UNFINISHED,
            Report.Conclusion.SUSPECT,
            Report.Conclusion.UNDECIDED,
            Report.Conclusion.FAULTY);

    private static final int DEPTHS_ROUND_A_FAULT = 2;

    /** A reading with what it comes to. */
    private record Judged(
            LogReading reading,
            Report.Conclusion status,
            Optional<TileGoal> goal,
            boolean foldsMirrors,
            LevelFacts facts) {}

    private static final Comparator<Judged> KINDEST = Comparator.comparingInt(
                    (Judged judged) -> KINDEST_FIRST.indexOf(judged.status))
            .thenComparingInt(judged -> -judged.reading.entriesUnderstood);

    private final Plan plan;
    private final boolean isMetricGiven;
    private final SearchControl control;

    /** The level's puzzle, and for tiles that state no goal the puzzle with each of the three. */
    private final Map<Optional<TileGoal>, Puzzle> aims = new LinkedHashMap<>();

    /** Where the metric or the plan's heuristic is not given, each is tried. */
    public Auditor(Entry.Reading level, Plan plan, boolean isMetricGiven, SearchControl control) {
        this.plan = plan.in(Plan.Mode.TEXTBOOK);
        this.isMetricGiven = isMetricGiven;
        this.control = control;
        aims.put(level.suppliedGoal().map(SuppliedGoal::goal), plan.problem().puzzle());
        level.otherGoals().forEach((goal, other) -> aims.put(Optional.of(goal), other.puzzle()));
    }

    public static boolean takes(Algorithm algorithm) {
        return algorithm.isTextbook() && algorithm != Algorithm.IDASTAR;
    }

    public Report audit(HandIn file) {
        Outcome<Report> outcome = control.run(() -> {
            try {
                return SearchLog.read(plan.problem().puzzle(), file, control)
                        .flatMap(this::audit)
                        .orElseGet(() -> unreadable(0, Phrase.of(file.isBlank() ? "audit.empty" : "audit.noStart")));
            } catch (UncheckedIOException trouble) {
                return unreadable(
                        0,
                        LevelImporter.unreadable(file.name(), requireNonNull(trouble.getCause()))
                                .reason());
            }
        });
        return outcome.result()
                .orElseGet(() -> Report.of(
                        Report.Conclusion.LIMIT,
                        plan,
                        0,
                        outcome.limitMet().map(ResultText::of).orElse(Phrase.of("verdict.cancelled"))));
    }

    private Report unreadable(int line, Phrase reason) {
        return Report.of(Report.Conclusion.UNREADABLE, plan, line, reason);
    }

    private Optional<Report> audit(SearchLog log) {
        if (log.entries().size() > SearchLog.MOST_BOARDS) {
            return Optional.of(
                    Report.of(Report.Conclusion.LIMIT, plan, 0, Phrase.of("audit.tooLong", SearchLog.MOST_BOARDS)));
        }
        Takings takings = Takings.of(log, List.copyOf(aims.values()), plan.algorithm());
        return takings.size() == 0 ? Optional.empty() : Optional.of(reportOn(kindestReading(takings)));
    }

    /** The usual readings come first and win a tie, and none is tried after a sound one. */
    private Judged kindestReading(Takings takings) {
        Judged best = null;
        for (Optional<TileGoal> goal : goalsFor(takings)) {
            Puzzle puzzle = requireNonNull(aims.get(goal));
            for (Metric metric : metrics()) {
                Problem problem = new Problem(puzzle, puzzle.start(), metric);
                LevelFacts facts = new LevelFacts(problem, takings.size(), control);
                for (boolean foldsMirrors : Domain.of(problem).isSymmetric() ? List.of(false, true) : List.of(false)) {
                    Judged judged = judge(problem, goal, foldsMirrors, takings, facts);
                    if (judged.status == Report.Conclusion.SOUND) {
                        return judged;
                    }
                    best = best == null || KINDEST.compare(judged, best) < 0 ? judged : best;
                }
            }
        }
        return requireNonNull(best);
    }

    private Judged judge(
            Problem problem, Optional<TileGoal> goal, boolean foldsMirrors, Takings takings, LevelFacts facts) {
        Domain domain = Domain.of(problem);
        LogGraph graph = new LogGraph(problem, foldsMirrors ? domain.packFolded() : domain.pack(), takings, control);
        Plan own = Plan.of(problem, plan.algorithm(), true)
                .with(plan.chosenHeuristic(), plan.weight())
                .in(plan.mode());
        boolean readsCaptions =
                own.algorithm().usesHeuristic() || own.algorithm().hasRounds();
        return (readsCaptions ? takings.sidesOfCaptions().stream() : Stream.of(false))
                .map(captionsFollow -> new LogReading(own, graph, takings, captionsFollow, facts::optimum))
                .map(reading -> new Judged(reading, reading.status(), goal, foldsMirrors, facts))
                .min(KINDEST)
                .orElseThrow();
    }

    /** Most programs count steps. Where there is one piece or one gap, they can count nothing else. */
    private List<Metric> metrics() {
        Problem problem = plan.problem();
        if (isMetricGiven) {
            return List.of(problem.metric());
        }
        return problem.from().pieces() == 1 || Domain.of(problem).tiles().isPresent()
                ? List.of(Metric.STEPS)
                : problem.puzzle().metrics().stream()
                        .sorted(Comparator.reverseOrder())
                        .toList();
    }

    /** The goal at or beside the last new board, or else any that can be reached. */
    private List<Optional<TileGoal>> goalsFor(Takings takings) {
        if (aims.size() == 1) {
            return List.copyOf(aims.keySet());
        }
        Set<Position> seen = new HashSet<>();
        Position last = takings.entries().stream()
                .map(SearchLog.LoggedBoard::board)
                .filter(seen::add)
                .reduce((earlier, later) -> later)
                .orElseThrow();
        List<Predicate<Puzzle>> tests = List.of(
                aim -> aim.isWon(last)
                        || LegalMoves.from(aim, last, Metric.STEPS).stream()
                                .anyMatch(next -> aim.isWon(next.position())),
                aim -> Domain.of(new Problem(aim, aim.start(), Metric.STEPS))
                        .whyUnsolvable()
                        .isEmpty(),
                aim -> true);
        return tests.stream()
                .map(test -> aims.keySet().stream()
                        .filter(goal -> test.test(aims.get(goal)))
                        .toList())
                .filter(goals -> !goals.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private Report reportOn(Judged judged) {
        LogReading reading = judged.reading;
        Optional<Finding> finding = reading.finding;
        Optional<String> strangeSymbol = finding.filter(reading::isOfBrokenGrid)
                .flatMap(any -> reading.takings.log().broken())
                .flatMap(SearchLog.Broken::strangeSymbol);
        int line = finding.map(reading::lineOf).orElse(0);
        if (strangeSymbol.isPresent()) {
            return unreadable(line, Phrase.of("audit.foreign", line, strangeSymbol.get()));
        }
        // In a maze, such a grid is far more often a drawing of the visited cells than a bug.
        if (finding.filter(reading::isOfBrokenGrid).isPresent()
                && plan.problem().from().pieces() == 1) {
            return unreadable(line, Phrase.of("audit.trail", line));
        }
        Diagnosis diagnosis = new Diagnosis(reading, judged.status, judged.facts);
        Optional<HeuristicName> heuristic = plan.chosenHeuristic()
                .or(() -> reading.explanation()
                        .filter(OrderGuess::isRight)
                        .flatMap(found -> found.estimate().name()));
        return new Report(
                judged.status,
                reading.plan.with(heuristic, plan.weight()),
                reading.takings.size(),
                finding.map(Finding::fault),
                line,
                Arrival.of(reading, judged.goal, judged.foldsMirrors, judged.facts),
                diagnosis.sentences(),
                diagnosis.exhibits(),
                depthsRoundFault(judged),
                replayOf(judged, diagnosis));
    }

    private static List<Report.DepthCount> depthsRoundFault(Judged judged) {
        LogReading reading = judged.reading;
        boolean hasDepths = reading.plan.algorithm() == Algorithm.BFS || reading.plan.algorithm() == Algorithm.IDDFS;
        return reading.finding
                .filter(found -> hasDepths
                        && !judged.foldsMirrors
                        && (found.fault() == Fault.ORDER || found.fault() == Fault.MISSED))
                .map(found -> reading.graph.wayTo(found.witness()))
                .map(depth -> judged.facts.counts(
                        depth - DEPTHS_ROUND_A_FAULT, depth + DEPTHS_ROUND_A_FAULT, reading.takings))
                .orElse(List.of());
    }

    /** The window's tree keeps mirror images apart, and needs each board to be the child of an earlier one. */
    private Report.AuditedRun replayOf(Judged judged, Diagnosis diagnosis) {
        LogReading reading = judged.reading;
        Problem problem = reading.graph.problem();
        LogGraph graph = judged.foldsMirrors
                ? new LogGraph(problem, Domain.of(problem).pack(), reading.takings, control)
                : reading.graph;
        int orphan = IntStream.range(1, graph.taken())
                .filter(board -> graph.finderOf(board) == LogGraph.NONE || graph.finderOf(board) > board)
                .map(graph::firstEntryOf)
                .findFirst()
                .orElse(graph.entries());
        // The board whose estimate or way is at fault is shown too, unlike one that should not have been taken.
        int end = reading.finding
                .map(found ->
                        found.entry() + (found.fault() == Fault.ESTIMATE || found.fault() == Fault.LONGER ? 1 : 0))
                .orElse(graph.firstEntryOf(graph.taken() - 1) + 1);
        return new Report.AuditedRun(
                reading.takings.entries().subList(0, Math.min(orphan, end)),
                reading.rounds.areCertain() ? reading.rounds.entries() : new BitSet(),
                diagnosis.marked(),
                diagnosis.markedEntry());
    }
}
