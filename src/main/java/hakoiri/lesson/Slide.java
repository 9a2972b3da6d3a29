package hakoiri.lesson;

import hakoiri.level.Level;
import hakoiri.map.BoardMap;
import hakoiri.solve.Strategy;
import java.util.List;
import java.util.Optional;

/**
 * One point of a lesson. It shows at most two pictures: one view of up to two searches, or two views of one.
 *
 * @param level counted in steps
 * @param graph the level's graph, if a view needs it
 * @param pauses at least one, in the order of their steps
 */
public record Slide(
        String title,
        Level level,
        List<Strategy> searches,
        List<SlideView> views,
        Optional<BoardMap> graph,
        List<Pause> pauses) {
    /** What a picture shows. */
    public enum SlideView {
        TREE,
        /** The cells of a maze, or else the graph of all boards. */
        MAP,
        /** The board that was taken last, with its h. */
        BOARD
    }

    /**
     * Where the searches wait for the next key, and what the slide says there.
     *
     * @param step how many boards each has taken, or {@link #END}
     */
    public record Pause(long step, String words) {
        public static final long END = Long.MAX_VALUE;
    }
}
