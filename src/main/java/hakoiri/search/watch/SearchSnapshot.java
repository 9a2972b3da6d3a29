package hakoiri.search.watch;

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
 * @param generated how many successors it has produced in all rounds, the skipped ones included
 * @param repeats how many successors were skipped because they had been met before
 * @param rounds the rounds so far, the current one last; none in a search without rounds
 * @param goal the node at which the search ended, if it found a solution
 */
public record SearchSnapshot<S>(
        Optional<SearchStep<S>> last,
        List<NodeSummary<S>> frontier,
        int waiting,
        long held,
        long generated,
        long repeats,
        List<Round> rounds,
        SearchTree<S> tree,
        Optional<NodeSummary<S>> goal) {

    /** One round of a deepening search: how many nodes it expanded, and how many successors it generated. */
    public record Round(int limit, long expanded, long generated) {}

    /** How many nodes have been taken. */
    public long step() {
        return last.map(SearchStep::step).orElse(0L);
    }

    /** How many nodes have been expanded. A goal that is taken is not. */
    public long expanded() {
        return step()
                - (last.filter(latest -> latest.win() == SearchStep.Win.NODE).isPresent() ? 1 : 0);
    }

    /** The node of the latest step, or {@link SearchTree#NONE} if there was none or the tree had no room for it. */
    public int expanding() {
        return numberInTree(last.map(SearchStep::node));
    }

    /** The node at which the search ended, or {@link SearchTree#NONE}. */
    public int goalNode() {
        return numberInTree(goal);
    }

    /** A node's number, or {@link SearchTree#NONE} if the tree does not hold that node. */
    public int numberInTree(Optional<NodeSummary<S>> node) {
        return node.filter(given -> given.number() < tree.size()
                        && tree.state((int) given.number()).equals(given.state()))
                .map(given -> (int) given.number())
                .orElse(SearchTree.NONE);
    }

    /** The limit of the current round, in a search that has rounds. */
    public OptionalInt limit() {
        return rounds.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(rounds.get(rounds.size() - 1).limit());
    }
}
