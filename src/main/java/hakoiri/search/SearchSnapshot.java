package hakoiri.search;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A search as it stood between two steps. Any thread may read it.
 *
 * @param last the latest step, if there was one
 * @param frontier the first of the waiting nodes, in the order in which they will be taken
 * @param waiting the size of the whole frontier
 * @param held how many nodes the search has in memory
 * @param repeats how many successors were skipped because they had been met before
 * @param rounds the rounds so far, the current one last; none in a search without rounds
 * @param goal the node at which the search ended, if it found a solution
 */
public record SearchSnapshot<S>(
        Optional<Expansion<S>> last,
        List<NodeSummary<S>> frontier,
        int waiting,
        long held,
        long repeats,
        List<Round> rounds,
        SearchTree<S> tree,
        Optional<NodeSummary<S>> goal) {

    /** One round of a deepening search: how many nodes it expanded, and how many it made. */
    public record Round(int limit, long expanded, long generated) {}

    /** How many nodes have been expanded. */
    public long step() {
        return last.map(Expansion::step).orElse(0L);
    }

    /** The limit of the current round, in a search that has rounds. */
    public OptionalInt limit() {
        return rounds.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(rounds.get(rounds.size() - 1).limit());
    }
}
