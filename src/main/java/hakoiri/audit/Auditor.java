package hakoiri.audit;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.grids.SearchLog;
import hakoiri.answers.input.HandIn;
import hakoiri.formats.LevelImporter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.text.Phrase;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks whether an algorithm could have taken the boards of a log in their order. */
public final class Auditor {
    /** The true count at each depth takes a search, which may be this many times as large as the log, and this much more. */
    private static final int SEARCH_FACTOR = 2;

    private static final int SPARE_BOARDS = 300_000;

    private final Plan plan;
    private final boolean isMetricGiven;
    private final SearchControl control;

    /** Where the metric or the plan's heuristic is not given, each is tried. */
    public Auditor(Plan plan, boolean isMetricGiven, SearchControl control) {
        this.plan = plan.in(Plan.Mode.TEXTBOOK);
        this.isMetricGiven = isMetricGiven;
        this.control = control;
    }

    public static boolean takes(Algorithm algorithm) {
        return algorithm.isTextbook() && algorithm != Algorithm.IDASTAR;
    }

    public Report audit(HandIn file) {
        Outcome<Report> outcome = control.run(() -> {
            try {
                return SearchLog.read(plan.problem().puzzle(), file, control)
                        .map(this::audit)
                        .orElseGet(() -> Report.of(
                                Report.Status.UNREADABLE,
                                plan,
                                0,
                                Phrase.of(file.isBlank() ? "audit.empty" : "audit.noStart")));
            } catch (UncheckedIOException trouble) {
                return Report.of(
                        Report.Status.UNREADABLE,
                        plan,
                        0,
                        LevelImporter.unreadable(file.name(), requireNonNull(trouble.getCause()))
                                .reason());
            }
        });
        return outcome.result()
                .orElseGet(() -> Report.of(
                        Report.Status.LIMIT,
                        plan,
                        0,
                        outcome.limitMet().map(ResultText::of).orElse(Phrase.of("verdict.cancelled"))));
    }

    private Report audit(SearchLog log) {
        if (log.entries().size() > SearchLog.MOST_BOARDS) {
            return Report.of(Report.Status.LIMIT, plan, 0, Phrase.of("audit.tooLong", SearchLog.MOST_BOARDS));
        }
        Trial trial = soundest(log);
        Finding finding = trial.finding;
        if (finding.sound() == trial.boards.length
                && finding.fault().isPresent()
                && log.broken().orElseThrow().isForeign()) {
            return Report.of(
                    Report.Status.UNREADABLE,
                    trial.plan,
                    trial.lineOf(finding.sound()),
                    Phrase.of("audit.foreign", trial.lineOf(finding.sound())));
        }
        Diagnosis diagnosis = new Diagnosis(trial);
        return new Report(
                trial.isSound()
                        ? Report.Status.SOUND
                        : finding.fault().isEmpty() ? Report.Status.UNFINISHED : Report.Status.FAULTY,
                trial.plan,
                trial.boards.length,
                finding.fault(),
                finding.fault().isPresent() ? trial.lineOf(finding.sound()) : 0,
                diagnosis.sentences(),
                diagnosis.exhibits(),
                depthsOf(trial),
                new Report.Replay(
                        trial.entries.stream()
                                .limit(finding.sound())
                                .map(SearchLog.Entry::board)
                                .toList(),
                        finding.rounds(),
                        diagnosis.marked()));
    }

    /** Most programs count steps, so those come first, and win a tie. */
    private Trial soundest(SearchLog log) {
        Problem problem = plan.problem();
        List<Metric> metrics = isMetricGiven
                ? List.of(problem.metric())
                : problem.puzzle().metrics().stream()
                        .sorted(Comparator.reverseOrder())
                        .toList();
        Trial best = null;
        for (Metric metric : metrics) {
            Graph graph = new Graph(new Problem(problem.puzzle(), problem.from(), metric), control);
            for (HeuristicName heuristic : heuristics()) {
                Plan each = Plan.of(graph.problem(), plan.algorithm(), true)
                        .with(Optional.of(heuristic), plan.weight())
                        .in(plan.mode());
                Trial trial = new Trial(each, graph, log);
                if (trial.isSound()) {
                    return trial;
                }
                best = best == null || trial.finding.sound() > best.finding.sound() ? trial : best;
            }
        }
        return requireNonNull(best);
    }

    /** Under h = 0, greedy search could take its boards in any order, so that is never guessed. Nor are our own patterns. */
    private List<HeuristicName> heuristics() {
        if (plan.chosenHeuristic().isPresent() || !plan.algorithm().usesHeuristic()) {
            return List.of(plan.heuristicName());
        }
        return Stream.concat(
                        Stream.of(plan.heuristicName()),
                        Domain.of(plan.problem()).heuristics().stream().sorted(Comparator.reverseOrder()))
                .filter(name -> name != HeuristicName.ZERO || plan.algorithm() != Algorithm.GREEDY)
                .filter(name -> name != HeuristicName.PATTERNS)
                .distinct()
                .toList();
    }

    private static List<Report.DepthCount> depthsOf(Trial trial) {
        int most = SEARCH_FACTOR * trial.boards.length + SPARE_BOARDS;
        Map<Integer, Integer> inLog = new TreeMap<>();
        long[] pictures = IntStream.range(0, trial.boards.length)
                .mapToLong(entry -> (long) trial.boards[entry] << Integer.SIZE
                        | Integer.toUnsignedLong(trial.entries.get(entry).look()))
                .sorted()
                .toArray();
        for (int i = 0; i < pictures.length; i++) {
            if (i == 0 || pictures[i] != pictures[i - 1]) {
                trial.graph
                        .distanceOf((int) (pictures[i] >> Integer.SIZE), most)
                        .ifPresent(depth -> inLog.merge(depth, 1, Integer::sum));
            }
        }
        List<Integer> inLevel = trial.graph.countsUpTo(Collections.max(inLog.keySet()));
        return IntStream.range(0, inLevel.size())
                .mapToObj(depth -> new Report.DepthCount(depth, inLog.getOrDefault(depth, 0), inLevel.get(depth)))
                .toList();
    }
}
