package hakoiri.answers;

import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.text.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays an answer by the rule book. Where a move can mean several pieces, it follows every reading at once. Readings that
 * have come to the same board have the same future, so only the shortest of them is kept.
 */
final class Judge {
    static final int MOST_READINGS_AT_ONCE = 10_000;

    /** How many tries of a piece may be spent on readings besides the first, in all. */
    private static final long MOST_EXTRA_TRIES = 30_000_000;

    /** The moves of one reading, the latest first. Readings share the moves that they have in common. */
    private record Moves(Move last, @Nullable Moves before) {}

    private record Reading(
            Position position, Counts counts, @Nullable Moves moves) {}

    private final Problem problem;
    private final Puzzle puzzle;
    private final PackedPuzzle packed;
    private final SearchControl control;
    private final List<Claim> claims;

    /** Pieces of one group have the same name, and no claim tells them apart. */
    private final int[] groups;

    Judge(Problem problem, List<Claim> claims, SearchControl control) {
        this.problem = problem;
        this.claims = claims;
        this.control = control;
        puzzle = problem.puzzle();
        packed = Domain.of(problem).pack();
        groups = groupsOf(puzzle, claims);
    }

    private static int[] groupsOf(Puzzle puzzle, List<Claim> claims) {
        List<List<Object>> traits = new ArrayList<>();
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            traits.add(new ArrayList<>(List.of(puzzle.wording().nameOf(piece))));
        }
        List<List<Integer>> meant =
                claims.stream().map(Claim::pieces).distinct().toList();
        for (int i = 0; i < meant.size(); i++) {
            for (int piece : meant.get(i)) {
                traits.get(piece).add(i);
            }
        }
        return traits.stream().mapToInt(traits::indexOf).toArray();
    }

    Verdict judge() {
        List<Reading> readings = List.of(new Reading(problem.from(), Counts.NONE, null));
        long extraTries = 0;
        for (Claim claim : claims) {
            extraTries += (readings.size() - 1L) * Math.max(1, claim.pieces().size());
            List<Reading> next = follow(readings, claim);
            if (next.isEmpty()) {
                return illegal(readings, claim);
            }
            if (next.size() > MOST_READINGS_AT_ONCE || extraTries > MOST_EXTRA_TRIES) {
                return verdict(
                        Verdict.Status.LIMIT,
                        shortest(readings),
                        claim.line(),
                        Phrase.of("answer.tooManyReadings", next.size()));
            }
            readings = next;
        }
        List<Reading> winning = readings.stream()
                .filter(reading -> puzzle.isWon(reading.position()))
                .toList();
        return winning.isEmpty()
                ? verdict(Verdict.Status.UNFINISHED, shortest(readings), 0, null)
                : verdict(Verdict.Status.WINS, shortest(winning), 0, null);
    }

    private List<Reading> follow(List<Reading> readings, Claim claim) {
        List<Reading> next = new ArrayList<>();
        Map<List<Long>, Integer> places = new HashMap<>();
        for (int i = 0; i < readings.size() && next.size() <= MOST_READINGS_AT_ONCE; i++) {
            control.checkStop();
            Reading reading = readings.get(i);
            List<Successor> ways = claim.readings(puzzle, reading.position());
            for (Successor way : ways) {
                Reading longer = new Reading(
                        way.position(),
                        reading.counts().plus(way.move().steps()),
                        new Moves(way.move(), reading.moves()));
                Integer known = readings.size() == 1 && ways.size() == 1
                        ? null
                        : places.putIfAbsent(futureOf(longer), next.size());
                if (known == null) {
                    next.add(longer);
                } else if (lengthOf(longer) < lengthOf(next.get(known))) {
                    next.set(known, longer);
                }
            }
        }
        return next;
    }

    /** All that matters for the moves to come: the board, which group stands where, and the step that could be gone on with. */
    private List<Long> futureOf(Reading reading) {
        Position position = reading.position();
        List<Long> future = new ArrayList<>();
        for (int piece = 0; piece < groups.length; piece++) {
            future.add((long) groups[piece] << Integer.SIZE | position.placeOf(piece));
        }
        Collections.sort(future);
        for (long word : packed.pack(position)) {
            future.add(word);
        }
        Step last = reading.counts().last();
        if (last != null) {
            future.addAll(List.of((long) groups[last.piece()], (long) position.placeOf(last.piece()), (long)
                    last.direction().letter()));
        }
        return future;
    }

    private int lengthOf(Reading reading) {
        return reading.counts().in(problem.metric());
    }

    private Reading shortest(List<Reading> readings) {
        return Collections.min(readings, Comparator.comparing(this::lengthOf));
    }

    /** Many programs print the maiden's walk through the door, which is no move, so a win before the fault is told. */
    private Verdict illegal(List<Reading> readings, Claim claim) {
        List<Reading> winning = readings.stream()
                .filter(reading -> lengthAtWin(reading, claim).isPresent())
                .toList();
        Reading reading = shortest(winning.isEmpty() ? readings : winning);
        Phrase why = claim.whyIllegal(puzzle, reading.position());
        Phrase reason = lengthAtWin(reading, claim)
                .map(length ->
                        Phrase.of("answer.afterWin", why, puzzle.wording().amount(length, problem.metric())))
                .orElse(why);
        return verdict(Verdict.Status.ILLEGAL, reading, claim.line(), reason);
    }

    /** The length of a reading that has won before an illegal move, or that wins by the legal beginning of that move. */
    private Optional<Integer> lengthAtWin(Reading reading, Claim claim) {
        if (puzzle.isWon(reading.position())) {
            return Optional.of(lengthOf(reading));
        }
        return claim.beginnings(puzzle, reading.position()).stream()
                .filter(beginning -> puzzle.isWon(beginning.position()))
                .map(beginning ->
                        reading.counts().plus(beginning.move().steps()).in(problem.metric()))
                .min(Comparator.naturalOrder());
    }

    private static Verdict verdict(Verdict.Status status, Reading reading, int line, @Nullable Phrase reason) {
        Deque<Move> moves = new ArrayDeque<>();
        for (Moves rest = reading.moves(); rest != null; rest = rest.before()) {
            moves.push(rest.last());
        }
        List<Step> steps = moves.stream().flatMap(move -> move.steps().stream()).toList();
        return new Verdict(status, steps, reading.position(), line, Optional.ofNullable(reason));
    }
}
