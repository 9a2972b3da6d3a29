package hakoiri.search.watch;

/**
 * One step of a search: a node was taken from the frontier, and this is what became of its successors.
 *
 * @param step how many nodes have been taken, this one included
 * @param generated the successors that became new nodes
 * @param repeated the successors that were skipped because they had been met before
 * @param kept the children that the node still had from an earlier round
 * @param cutOff the children, new or kept, that lie beyond the round's limit
 * @param replaced the waiting nodes to which a shorter way was found
 * @param win whether the step ended the search at a goal
 * @param waiting the size of the frontier afterwards
 * @param limit the round's limit, in a search that has rounds
 */
public record SearchStep<S>(
        long step,
        NodeSummary<S> node,
        int generated,
        int repeated,
        int kept,
        int cutOff,
        int replaced,
        Win win,
        int waiting,
        int limit) {
    public enum Win {
        NONE,
        /** One of the successors was a goal. */
        CHILD,
        /** The node itself was a goal, and so was not expanded. */
        NODE
    }

    public boolean foundGoal() {
        return win != Win.NONE;
    }
}
