package hakoiri.audit;

import hakoiri.answers.grids.SearchLog;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What an audit comes to.
 *
 * @param plan that of the kindest reading. It has a chosen heuristic if one was given, or explains the log.
 * @param boards how many the search took
 * @param line of the board at fault, or else 0
 * @param outcome which win was reached, by how long a way, and the optimum; or why the file could not be judged
 * @param sentences what was proved, and then what is likely
 * @param replay the part before the fault, for the window
 */
public record Report(
        Conclusion status,
        Plan plan,
        int boards,
        Optional<Fault> fault,
        int line,
        Phrase outcome,
        List<Phrase> sentences,
        List<Exhibit> exhibits,
        List<DepthCount> depths,
        AuditedRun replay) {
    public enum Conclusion {
        SOUND,
        /** It is right, but expands some boards twice. */
        WASTEFUL,
        /** Its order cannot be judged. */
        UNDECIDED,
        UNFINISHED,
        /** Only a well-known mistake explains its order. */
        SUSPECT,
        FAULTY,
        UNREADABLE,
        LIMIT;

        /** The name in JSON and CSV. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A board that the sentences speak of, in the log's own symbols. */
    public record Exhibit(Phrase caption, SymbolGrid picture) {}

    /** How many different boards the log has at a distance from the start, and how many boards there are. */
    public record DepthCount(int depth, int inLog, int inLevel) {}

    /** Boards in the order of taking, the places at which rounds begin, and the board that the report is about, with the entry that shows it or its parent. */
    public record AuditedRun(
            List<SearchLog.LoggedBoard> entries, BitSet rounds, Optional<Position> marked, int markedEntry) {
        public List<Position> boards() {
            return entries.stream().map(SearchLog.LoggedBoard::board).toList();
        }
    }

    /** The report on a file that could not be judged. */
    public static Report of(Conclusion status, Plan plan, int line, Phrase reason) {
        return new Report(
                status,
                plan,
                0,
                Optional.empty(),
                line,
                reason,
                List.of(),
                List.of(),
                List.of(),
                new AuditedRun(List.of(), new BitSet(), Optional.empty(), 0));
    }

    /** "Faulty at line 377, as Breadth-first in steps". */
    public Phrase heading() {
        Problem problem = plan.problem();
        return Phrase.of(
                "audit.status." + status.id(),
                boards,
                plan.chosenHeuristic().isPresent()
                        ? plan.phrase()
                        : plan.algorithm().phrase(),
                Phrase.of("audit." + problem.metric().id()),
                line);
    }

    public Phrase message() {
        return sentences.stream().reduce(outcome, (before, next) -> Phrase.of("answer.remarked", before, next));
    }
}
