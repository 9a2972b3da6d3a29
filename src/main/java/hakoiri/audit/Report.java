package hakoiri.audit;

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
 * @param plan the one under which most of the log is sound
 * @param boards how many were read
 * @param line of the board at fault, or else 0
 * @param sentences what happened, and then its likely cause
 * @param replay the sound part, for the window
 */
public record Report(
        Status status,
        Plan plan,
        int boards,
        Optional<Fault> fault,
        int line,
        List<Phrase> sentences,
        List<Exhibit> exhibits,
        List<DepthCount> depths,
        Replay replay) {
    public enum Status {
        SOUND,
        UNFINISHED,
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

    /** How many different pictures the log has at a distance from the start, and how many boards there are. */
    public record DepthCount(int depth, int inLog, int inLevel) {}

    /** Boards in the order of taking, the places at which rounds begin, and the board that was missed or repeated. */
    public record Replay(List<Position> boards, BitSet rounds, Optional<Position> marked) {}

    /** The report on a file that could not be judged. */
    public static Report of(Status status, Plan plan, int line, Phrase reason) {
        return new Report(
                status,
                plan,
                0,
                Optional.empty(),
                line,
                List.of(reason),
                List.of(),
                List.of(),
                new Replay(List.of(), new BitSet(), Optional.empty()));
    }

    /** "Faulty at line 377, as Breadth-first in steps". */
    public Phrase heading() {
        Problem problem = plan.problem();
        return Phrase.of(
                "audit.status." + status.id(),
                boards,
                plan.phrase(),
                Phrase.of("audit." + problem.metric().id()),
                line);
    }

    public Phrase message() {
        return sentences.stream()
                .reduce((before, next) -> Phrase.of("answer.remarked", before, next))
                .orElseThrow();
    }
}
