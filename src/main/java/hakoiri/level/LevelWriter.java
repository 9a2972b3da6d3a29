package hakoiri.level;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Writes levels in the clean notation, which {@link NotationReader} reads. */
public final class LevelWriter {
    private LevelWriter() {}

    public static String write(Level level) {
        return write(level, level.puzzle().start());
    }

    /** Writes the level with this position as its start. */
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
        Notations.Bound<?> notation = Notations.of(puzzle);
        headers.addAll(notation.headers(position));
        String body = notation.body(position);
        return headers.isEmpty() ? body : String.join("\n", headers) + "\n\n" + body;
    }

    /** The position without the level's title, credit and par, as a terminal shows it. */
    public static String picture(Puzzle puzzle, Position position, Text words) {
        return Notations.of(puzzle).picture(position, words);
    }

    /** The position as a log of a search shows it: without headers or goal. */
    public static String grid(Puzzle puzzle, Position position) {
        return Notations.of(puzzle).grid(position);
    }
}
