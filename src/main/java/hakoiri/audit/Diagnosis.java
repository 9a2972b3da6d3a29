package hakoiri.audit;

import hakoiri.answers.grids.SearchLog;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Successor;
import hakoiri.solve.Algorithm;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Puts a reading into words for a beginner: first what was proved, with its boards, and then what is only likely. */
final class Diagnosis {
    private final LogReading reading;
    private final LogGraph graph;
    private final Takings takings;
    private final LogWording wording;
    private final Causes causes;
    private final List<Phrase> sentences = new ArrayList<>();
    private final List<Report.Exhibit> exhibits = new ArrayList<>();
    private @Nullable Position marked;
    private int markedEntry;

    Diagnosis(LogReading reading, Report.Conclusion status, LevelFacts facts) {
        this.reading = reading;
        graph = reading.graph;
        takings = reading.takings;
        wording = new LogWording(graph.problem().puzzle(), takings.log());
        causes = new Causes(reading);
        switch (status) {
            case FAULTY -> explain(reading.finding.orElseThrow(), facts);
            case SUSPECT -> {
                say("audit.suspect");
                causes.mistake().ifPresent(sentences::add);
                say("audit.advice.printH");
            }
            case UNFINISHED -> explainEarlyEnd();
            case UNDECIDED -> explainDoubt();
            case WASTEFUL -> explainWaste(reading.waste().orElseThrow());
            default -> explainSoundness();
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

    /** The entry that shows the marked board, or its parent. */
    int markedEntry() {
        return markedEntry;
    }

    private void explainSoundness() {
        if (!reading.plan.algorithm().usesHeuristic()
                || reading.plan.chosenHeuristic().isPresent()) {
            say("audit.sound");
        } else {
            sentences.add(reading.explanation()
                    .filter(OrderGuess::isRight)
                    .map(found -> Phrase.of(
                            "audit.soundWith", Phrase.of(found.estimate().key())))
                    .orElse(Phrase.of("audit.soundWith", Phrase.of("audit.h.printed"))));
        }
    }

    private void explain(Finding finding, LevelFacts facts) {
        int line = reading.lineOf(finding);
        switch (finding.fault()) {
            case JUMP -> explainJump(finding);
            case ORDER, MISSED -> explainOrder(finding);
            case OVERRUN -> {
                mark(finding.witness());
                show(finding.entry());
                say("audit.overrun", line, reading.lineOfBoard(finding.witness()));
                say("audit.advice.winTest", reading.lineOfBoard(finding.witness()));
            }
            case LONGER -> {
                mark(graph.boardAt(finding.entry()));
                say(
                        "audit.longer",
                        line,
                        reading.amount(graph.wayTo(finding.witness())),
                        reading.amount(facts.optimum().orElseThrow()));
                sentences.add(causes.ofLongerWay()
                        .orElse(Phrase.of("audit.advice.longer."
                                + reading.plan.algorithm().id())));
            }
            case ESTIMATE -> {
                PrintedH h = reading.printedH.orElseThrow();
                mark(finding.witness());
                say(
                        h.least() == 0 ? "audit.estimate" : "audit.estimateAbove",
                        line,
                        h.of(finding.witness()),
                        reading.amount(graph.waysToWin()[finding.witness()]),
                        h.least());
                causes.mistake().ifPresent(sentences::add);
            }
        }
    }

    private void explainJump(Finding finding) {
        int entry = finding.entry();
        if (reading.isOfBrokenGrid(finding)) {
            SearchLog.Broken grid = takings.log().broken().orElseThrow();
            show(entry - 1);
            exhibits.add(new Report.Exhibit(Phrase.of("audit.shown.line", grid.line()), grid.picture()));
            say("audit.broken", grid.line());
            return;
        }
        BoardDifference change = BoardDifference.nearestTo(graph.problem(), takings, entry);
        marked = takings.boardOf(change.from());
        show(change.from());
        show(entry);
        say("audit.jump", takings.lineOf(entry), takings.lineOf(change.from()));
        sentences.add(change.whyIllegal(wording));
    }

    private void explainOrder(Finding finding) {
        Algorithm algorithm = reading.plan.algorithm();
        boolean comes = graph.comes(finding.witness());
        Phrase made = showChild(finding.parent(), finding.witness());
        int line = reading.lineOf(finding);
        int taken = graph.boardAt(finding.entry());
        if (algorithm.hasRounds()) {
            say("audit.round", line, reading.amount(graph.wayTo(finding.witness())), made);
        } else {
            show(finding.entry());
            Phrase fate = comes
                    ? Phrase.of("audit.comesAt", reading.lineOfBoard(finding.witness()))
                    : Phrase.of("audit.neverComes");
            IntToDoubleFunction h = algorithm.usesHeuristic() ? reading.hOfProof() : board -> 0;
            int[] depths = Ranking.depthsByFirstTakings(graph);
            say(
                    "audit.order." + algorithm.id(),
                    line,
                    made,
                    fate,
                    figures(algorithm == Algorithm.ASTAR ? graph.wayTo(taken) : depths[taken], h.applyAsDouble(taken)),
                    figures(depths[finding.parent()] + 1, h.applyAsDouble(finding.witness())));
        }
        sentences.add(causes.ofOrder(finding)
                .orElse(
                        comes
                                ? Phrase.of("audit.advice.order." + algorithm.id())
                                : Phrase.of("audit.advice.missed", reading.lineOfBoard(finding.parent()))));
        if (algorithm == Algorithm.DFS) {
            say("audit.unlessBounded");
        }
    }

    private Phrase figures(int g, double h) {
        return Phrase.of(
                switch (reading.plan.algorithm()) {
                    case ASTAR -> "audit.figures.astar";
                    case GREEDY -> "audit.figures.greedy";
                    default -> "audit.figures.depth";
                },
                g,
                h,
                g + h);
    }

    private void explainEarlyEnd() {
        int waiting = graph.taken();
        say("audit.earlyEnd", graph.size() - graph.taken(), showChild(graph.finderOf(waiting), waiting));
        sentences.add(causes.ofEarlyEnd().orElse(Phrase.of("audit.advice.loop")));
    }

    private void explainDoubt() {
        Optional<Finding> miss = reading.unprovedMiss();
        if (miss.isPresent()) {
            say(
                    "audit.undecidedRounds",
                    takings.lineOf(miss.get().entry()),
                    showChild(miss.get().parent(), miss.get().witness()));
            say("audit.advice.printG");
            return;
        }
        Optional<Estimate> printed = reading.printedEstimate();
        sentences.add(printed.map(estimate -> Phrase.of("audit.undecidedPrinted", Phrase.of(estimate.key())))
                .orElse(Phrase.of("audit.undecided")));
        say(printed.isPresent() ? "audit.advice.chooseH" : "audit.advice.printH");
        causes.mistake().ifPresent(sentences::add);
    }

    private void explainWaste(Waste waste) {
        mark(graph.boardAt(waste.entry()));
        show(waste.entry());
        say(
                "audit.waste",
                graph.judgedEntries(),
                graph.judged(),
                waste.surplus(),
                takings.lineOf(waste.entry()),
                reading.lineOfBoard(graph.boardAt(waste.entry())));
        boolean keepsNames = 2 * waste.renamed() >= waste.surplus();
        sentences.add(keepsNames ? Phrase.of("audit.cause.names", waste.renamed()) : Phrase.of("audit.advice.visited"));
    }

    /** Shows a board of the log and its child, and returns the move in words. */
    private Phrase showChild(int parent, int child) {
        int entry = graph.firstEntryOf(parent);
        Position before = takings.boardOf(entry);
        Successor made = LegalMoves.from(
                        graph.problem().puzzle(), before, graph.problem().metric())
                .stream()
                .filter(next -> graph.numberOf(next.position()) == child)
                .findFirst()
                .orElseThrow();
        marked = made.position();
        show(entry);
        exhibits.add(new Report.Exhibit(
                Phrase.of("audit.shown.waiting"), takings.log().draw(made.position())));
        return Phrase.of("audit.way", wording.move(before, made.move()), takings.lineOf(entry));
    }

    private void mark(int board) {
        marked = takings.boardOf(graph.firstEntryOf(board));
        show(graph.firstEntryOf(board));
    }

    private void show(int entry) {
        markedEntry = exhibits.isEmpty() ? entry : markedEntry;
        exhibits.add(new Report.Exhibit(
                Phrase.of("audit.shown.line", takings.lineOf(entry)),
                takings.log().draw(takings.boardOf(entry))));
    }

    private void say(String key, Object... values) {
        sentences.add(Phrase.of(key, values));
    }
}
