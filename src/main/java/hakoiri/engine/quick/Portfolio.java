package hakoiri.engine.quick;

import hakoiri.engine.WorkerPool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm portfolio: several searches take turns, on any number of threads, until one has an answer. The winner is
 * the search that needs the fewest turns, and of those the first that was added. An answer is held back until every other
 * search has had as many turns, so the result depends neither on the threads nor on their speed.
 */
final class Portfolio<T> {
    private final class Member {
        final int index = members.size();
        final Supplier<Optional<T>> turn;
        long turnsTaken;
        boolean isRunning;

        Member(Supplier<Optional<T>> turn) {
            this.turn = turn;
        }

        /** The place of its next turn in the order in which a single thread would take them. */
        long nextTurn() {
            return turnsTaken * members.size() + index;
        }
    }

    private final List<Member> members = new ArrayList<>();
    private long winningTurn = Long.MAX_VALUE;
    private Optional<T> answer = Optional.empty();

    /** Adds a search, as the function that takes its next turn. It must share no mutable state with the others. */
    void add(Supplier<Optional<T>> turn) {
        members.add(new Member(turn));
    }

    T run(WorkerPool pool, Effort effort) {
        effort.onEachThread(pool, () -> {
            for (Member member = claim(); member != null; ) {
                member = finishTurn(member, member.turn.get());
            }
        });
        return answer.orElseThrow();
    }

    /** The idle search that is farthest behind, if it can still win. */
    private synchronized @Nullable Member claim() {
        Optional<Member> next = members.stream()
                .filter(member -> !member.isRunning && member.nextTurn() < winningTurn)
                .min(Comparator.comparingLong(Member::nextTurn));
        next.ifPresent(member -> member.isRunning = true);
        return next.orElse(null);
    }

    private synchronized @Nullable Member finishTurn(Member member, Optional<T> found) {
        if (found.isPresent() && member.nextTurn() < winningTurn) {
            winningTurn = member.nextTurn();
            answer = found;
        }
        member.turnsTaken++;
        member.isRunning = false;
        return claim();
    }
}
