package hakoiri.level;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.wheels.Lock;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Writes levels in the clean notation. */
public final class LevelWriter {
    private LevelWriter() {}

    public static String write(Level level) {
        return write(level, level.puzzle().start());
    }

    /** The level as if it began at this position. */
    public static String write(Level level, Position position) {
        Puzzle puzzle = level.puzzle();
        List<String> headers = new ArrayList<>();
        if (!level.title().isEmpty()) {
            headers.add("title: " + level.title());
        }
        if (!level.credit().isEmpty()) {
            headers.add("credit: " + level.credit());
        }
        if (level.metric() != puzzle.metrics().get(0)) {
            headers.add("metric: " + level.metric().id());
        }
        if (level.par().isPresent() && position.equals(puzzle.start())) {
            headers.add("par: " + level.par().getAsInt());
        }
        String body;
        if (puzzle instanceof BlocksPuzzle blocks) {
            BlocksWriter writer = new BlocksWriter(blocks, position);
            headers.addAll(writer.headers());
            body = writer.grids();
        } else {
            body = judgeFormat((Lock) puzzle, position);
        }
        return headers.isEmpty() ? body : String.join("\n", headers) + "\n\n" + body;
    }

    /** The board alone, for a person to look at. */
    public static String picture(Puzzle puzzle, Position position) {
        if (puzzle instanceof Lock lock) {
            List<String> forbidden =
                    lock.forbidden().stream().map(Lock::digitsOf).toList();
            return lock.idOf(position) + " to " + Lock.digitsOf(lock.target())
                    + (forbidden.isEmpty() ? "" : ", never " + String.join(" ", forbidden)) + "\n";
        }
        return write(new Level("", "", puzzle.metrics().get(0), OptionalInt.empty(), puzzle), position)
                .replace("\n\n", "\n");
    }

    /** What a position's id does not show of it, in few characters. */
    public static String thumbnail(Puzzle puzzle, Position position) {
        return puzzle instanceof BlocksPuzzle blocks ? new BlocksWriter(blocks, position).board() : "";
    }

    private static String judgeFormat(Lock lock, Position position) {
        List<Integer> forbidden = lock.forbidden();
        StringBuilder text =
                new StringBuilder("1\n").append(spaced(Lock.numberOf(position))).append(spaced(lock.target()));
        text.append(forbidden.size()).append('\n');
        forbidden.forEach(number -> text.append(spaced(number)));
        return text.toString();
    }

    private static String spaced(int number) {
        return String.join(" ", Lock.digitsOf(number).split("", Lock.WHEELS)) + "\n";
    }
}
