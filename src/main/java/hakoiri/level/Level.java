package hakoiri.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.level.notation.Headers;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.InputError;
import hakoiri.text.Text;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.OptionalInt;

/**
 * A puzzle as it is offered to a player.
 *
 * @param credit whose layout it is, or empty
 * @param par the optimum that the level's file claims
 */
public record Level(String title, String credit, Metric metric, OptionalInt par, Puzzle puzzle) {
    /** A puzzle with the title, credit, metric and par of its headers. */
    public static Level of(Headers headers, String fallbackTitle, Puzzle puzzle) throws InputError {
        return new Level(headers.title(fallbackTitle), headers.credit(), headers.metric(puzzle), headers.par(), puzzle);
    }

    /** The title of a level that has none: the file's name and, if the file has several levels, the level's number. */
    public static String defaultTitle(String path, int index, int count) {
        String file = path.substring(path.lastIndexOf('/') + 1);
        String stem = file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
        return Text.plain(count == 1 ? stem : stem + " " + (index + 1));
    }

    /** This level with another puzzle. The par is dropped, since it belonged to the old one. */
    public Level with(Puzzle other) {
        return new Level(title, credit, metric, OptionalInt.empty(), other);
    }

    public Level withPar(OptionalInt other) {
        return new Level(title, credit, metric, other, puzzle);
    }

    public Level withTitle(String other) {
        return new Level(other, credit, metric, par, puzzle);
    }

    /**
     * This level counted in another metric, without its par. A puzzle that cannot be counted so, as a lock cannot in
     * moves, keeps its own.
     */
    public Level countedIn(Metric other) {
        return other != metric && puzzle.metrics().contains(other)
                ? new Level(title, credit, other, OptionalInt.empty(), puzzle)
                : this;
    }

    public Problem problem() {
        return new Problem(puzzle, puzzle.start(), metric);
    }

    /**
     * A hash of the board and its metric, without the title, credit and par. Saved games and scores are stored under
     * it, so it must stay the same from release to release.
     */
    public String fingerprint() {
        String content = LevelWriter.write(new Level("", "", metric, OptionalInt.empty(), puzzle));
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(content.getBytes(UTF_8));
            return HexFormat.of().formatHex(digest, 0, 12);
        } catch (NoSuchAlgorithmException impossible) {
            // Every Java platform must provide SHA-256.
            throw new IllegalStateException(impossible);
        }
    }
}
