package hakoiri.search;

/** What a {@link QuickSearch} needs to know of a puzzle to choose among boards. Only one thread uses it. */
public interface Guide extends Estimate {
    /**
     * A board as a few facts, such as "a piece of this kind stands there".
     *
     * @param context how the pieces that matter stand; a fact is new or old within its context
     * @param facts ascending, and each less than {@link #factCount}
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Sighting(int context, int[] facts) {}

    int factCount();

    Sighting look(long[] words, int at);
}
