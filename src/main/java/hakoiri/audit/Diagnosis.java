package hakoiri.audit;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.search.Heuristic;
import hakoiri.solve.Algorithm;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a finding into words for a beginner. It names a cause only where the log bears that out. */
final class Diagnosis {
    /** A guess at the cause must explain so many boards past the fault, or all that there are. */
    private static final int BOARDS_TO_EXPLAIN = 150;

    private final Trial trial;
    private final Finding finding;
    private final Puzzle puzzle;
    private final int at;
    private final List<Phrase> sentences = new ArrayList<>();
    private final List<Report.Exhibit> exhibits = new ArrayList<>();
    private @Nullable Position marked;

    Diagnosis(Trial trial) {
        this.trial = trial;
        finding = trial.finding;
        puzzle = trial.plan.problem().puzzle();
        at = finding.sound();
        if (trial.isSound()) {
            say(finding.waiting() == 0 && !trial.graph.wins(trial.boards[at - 1]) ? "audit.exhausted" : "audit.won");
        } else if (finding.fault().isEmpty()) {
            explainEarlyEnd();
        } else {
            switch (finding.fault().get()) {
                case JUMP -> explainJump();
                case REPEAT -> explainRepeat();
                case ORDER, MISSED -> explainDue();
            }
        }
    }

    List<Phrase> sentences() {
        return sentences;
    }

    List<Report.Exhibit> exhibits() {
        return exhibits;
    }

    /** The board to point at in the search's tree. */
    Optional<Position> marked() {
        return Optional.ofNullable(marked);
    }

    private void explainEarlyEnd() {
        Finding.Due due = finding.due().orElseThrow();
        Successor child = showDue(due, "audit.shown.waiting");
        say("audit.earlyEnd", finding.waiting(), describe(child.move()), trial.lineOf(due.parent()));
        if (!blameMoves(child.move())) {
            say("audit.cause.loop");
        }
    }

    private void explainJump() {
        if (at == trial.boards.length) {
            show(at - 1);
            exhibits.add(new Report.Exhibit(
                    lineCaption(at),
                    new SymbolGrid(
                            trial.log.draw(puzzle.start()).columns(),
                            trial.log.broken().orElseThrow().cells())));
            say("audit.broken", trial.lineOf(at));
            return;
        }
        Change change = Change.nearestTo(trial, at);
        marked = trial.boardOf(change.from());
        show(change.from());
        show(at);
        say(
                trial.plan.algorithm() == Algorithm.IDDFS ? "audit.jumpInRound" : "audit.jump",
                trial.lineOf(at),
                trial.lineOf(change.from()));
        sentences.add(change.whyIllegal());
    }

    private void explainRepeat() {
        int first = IntStream.range(0, at)
                .filter(entry -> trial.boards[entry] == trial.boards[at])
                .findFirst()
                .orElseThrow();
        marked = trial.boardOf(first);
        show(first);
        show(at);
        if (trial.entries.get(first).look() == trial.entries.get(at).look()) {
            say("audit.repeat", trial.lineOf(at), trial.lineOf(first));
            say("audit.cause.visited");
            return;
        }
        Map<Integer, Integer> looks = new HashMap<>();
        long twins = IntStream.range(0, trial.boards.length)
                .filter(entry -> looks.computeIfAbsent(
                                trial.boards[entry],
                                board -> trial.entries.get(entry).look())
                        != trial.entries.get(entry).look())
                .count();
        say("audit.twins", trial.lineOf(at), trial.lineOf(first), twins, trial.boards.length);
        say("audit.cause.names", puzzle.ids().keyOf(trial.boardOf(at)));
    }

    private void explainDue() {
        Finding.Due due = finding.due().orElseThrow();
        boolean isMissed = finding.fault().orElseThrow() == Fault.MISSED;
        Successor child = showDue(due, isMissed ? "audit.shown.missed" : "audit.shown.due");
        Phrase way = Phrase.of("audit.way", describe(child.move()), trial.lineOf(due.parent()));
        if (trial.plan.algorithm() == Algorithm.IDDFS) {
            say("audit.round", trial.lineOf(at), due.depth(), way);
            if (!blameMoves(child.move())) {
                say("audit.cause.seenDeep");
            }
            return;
        }
        Optional<Phrase> otherOrder = otherOrder();
        if (isMissed && otherOrder.isEmpty()) {
            say("audit.missed", way, trial.lineOf(at));
            if (!blameMoves(child.move()) && !blameId(child.position(), due)) {
                say("audit.cause.dropped");
                // In a log that was cut short, a board that waits too long never comes either.
                say("audit.cause.waits");
                say("audit.cause.order." + trial.plan.algorithm().id());
            }
            return;
        }
        show(at);
        sayWhyFirst(due, child.position(), way);
        sentences.add(otherOrder.orElse(
                Phrase.of("audit.cause.order." + trial.plan.algorithm().id())));
    }

    private void sayWhyFirst(Finding.Due due, Position board, Phrase way) {
        Heuristic<Position> heuristic = trial.plan.heuristic(trial.graph.control());
        int g = trial.depthAtFault();
        int h = heuristic.estimate(trial.boardOf(at));
        int dueH = heuristic.estimate(board);
        say(
                "audit.order." + trial.plan.algorithm().id(),
                trial.lineOf(at),
                way,
                g,
                h,
                g + h,
                due.depth(),
                dueH,
                due.depth() + dueH);
    }

    /** Whether the log is that of another algorithm, which then explains the fault. */
    private Optional<Phrase> otherOrder() {
        List<Algorithm> others = switch (trial.plan.algorithm()) {
            case BFS -> List.of(Algorithm.DFS);
            case DFS -> List.of(Algorithm.BFS);
            case GREEDY -> List.of(Algorithm.BFS, Algorithm.ASTAR, Algorithm.DFS);
            default -> List.of(Algorithm.GREEDY, Algorithm.BFS, Algorithm.DFS);
        };
        Plan plan = trial.plan;
        return others.stream()
                .filter(other -> other != Algorithm.GREEDY || plan.heuristicName() != HeuristicName.ZERO)
                .filter(other -> explainsAll(
                                Plan.of(plan.problem(), other, true).with(plan.chosenHeuristic(), plan.weight()),
                                entry -> trial.graph.childrenOf(trial.boards[entry]))
                        .isPresent())
                .findFirst()
                .map(other -> Phrase.of("audit.cause.like." + other.id()));
    }

    private Optional<Finding> explainsAll(Plan plan, IntFunction<int[]> children) {
        return Optional.of(trial.judge(plan, at + BOARDS_TO_EXPLAIN, children))
                .filter(other -> other.fault().isEmpty());
    }

    /** Whether the log would be sound if this move's piece, or one of its directions, did not exist. */
    private boolean blameMoves(Move missed) {
        if (at > 20 * BOARDS_TO_EXPLAIN) {
            return false;
        }
        for (Direction way : missed.path().stream().distinct().toList()) {
            if (isSoundWithout(move -> move.path().contains(way))) {
                say("audit.cause.direction", way.phrase());
                return true;
            }
        }
        boolean isThePiece = isSoundWithout(move -> move.piece() == missed.piece());
        if (isThePiece) {
            say("audit.cause.piece", nameOf(missed.piece()));
        }
        return isThePiece;
    }

    private boolean isSoundWithout(Predicate<Move> isLeftOut) {
        IntFunction<int[]> children =
                entry -> LegalMoves.from(
                                puzzle,
                                trial.boardOf(entry),
                                trial.plan.problem().metric())
                        .stream()
                        .filter(next -> !isLeftOut.test(next.move()))
                        .mapToInt(next -> trial.graph.numberOf(next.position()))
                        .toArray();
        return explainsAll(trial.plan, children)
                .filter(other -> finding.fault().isPresent() || other.waiting() == 0)
                .isPresent();
    }

    /** Whether the log has a board that a careless id would take for the missed one. */
    private boolean blameId(Position missed, Finding.Due due) {
        List<String> cells = trial.log.draw(missed).cells();
        List<Boolean> gaps = gapsOf(missed);
        boolean hasOneGap = Collections.frequency(gaps, true) < 2;
        Optional<Integer> alike = IntStream.range(Math.max(0, at - 100_000), Math.min(trial.boards.length, at + 1))
                .boxed()
                .filter(entry -> entry != due.parent()
                        && (hasOneGap
                                ? differences(cells, entry) <= 2
                                : gapsOf(trial.boardOf(entry)).equals(gaps)))
                .min(Comparator.comparingInt(entry -> differences(cells, entry)));
        alike.ifPresent(entry -> {
            show(entry);
            say(
                    hasOneGap ? "audit.cause.alike" : "audit.cause.sameGaps",
                    trial.lineOf(entry),
                    differences(cells, entry));
        });
        return alike.isPresent();
    }

    private List<Boolean> gapsOf(Position board) {
        return puzzle.grid(board).cells().stream().map(String::isEmpty).toList();
    }

    private int differences(List<String> cells, int entry) {
        List<String> other = trial.log.draw(trial.boardOf(entry)).cells();
        return (int) IntStream.range(0, cells.size())
                .filter(index -> !cells.get(index).equals(other.get(index)))
                .count();
    }

    private Successor showDue(Finding.Due due, String caption) {
        Successor child = trial.graph.moveTo(trial.boardOf(due.parent()), due.board());
        marked = child.position();
        show(due.parent());
        exhibits.add(new Report.Exhibit(Phrase.of(caption), trial.log.draw(child.position())));
        return child;
    }

    private Phrase describe(Move move) {
        return Phrase.of("audit.move", nameOf(move.piece()), move.pathInWords());
    }

    private String nameOf(int piece) {
        return trial.log.nameOf(piece);
    }

    private void show(int entry) {
        exhibits.add(new Report.Exhibit(lineCaption(entry), trial.log.draw(trial.boardOf(entry))));
    }

    private Phrase lineCaption(int entry) {
        return Phrase.of("audit.shown.line", trial.lineOf(entry));
    }

    private void say(String key, Object... values) {
        sentences.add(Phrase.of(key, values));
    }
}
