package hakoiri.testing;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.engine.PackedSpace;
import hakoiri.engine.graph.DistanceMap;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;

/** Boards for tests, drawn in text or at random. */
public final class Boards {
    public static final Text ENGLISH = new Text(Language.ENGLISH);

    /** Far too big to search: many unlike pieces in a roomy box, and a door that is too narrow for the maiden. */
    public static final String ENDLESS = """
            ##########
            #DD.A.BB.#
            #DD.A....#
            #..CC.I.E#
            #I..C...E#
            #.FFF.I.E#
            #....I...#
            ####S#####
            """;

    private Boards() {}

    /** A square box whose upper half is full of singles. From 32 cells a side, a board has many thousands of moves. */
    public static String halfFull(int side) {
        String wall = "#".repeat(side + 2) + "\n";
        return wall + "#D" + "I".repeat(side - 1) + "#\n"
                + ("#" + "I".repeat(side) + "#\n").repeat(side / 2 - 1)
                + ("#" + ".".repeat(side) + "#\n").repeat(side / 2)
                + "#".repeat(side) + "S#\n";
    }

    /** A slash may stand for a line's end. */
    public static Level level(String text) {
        try {
            return LevelImporter.first("test.txt", text.replace('/', '\n'));
        } catch (InputError error) {
            throw new AssertionError(error.describe(ENGLISH) + "\n" + text, error);
        }
    }

    /** A level of sliding blocks, as the editor takes it. */
    public static Entry.Board editable(String text) {
        Level level = level(text);
        return new Entry.Board(level, (BlocksPuzzle) level.puzzle());
    }

    public static Level shipped(String name) {
        try {
            return LevelArgument.resolve(name, InputStream.nullInputStream())
                    .get(0)
                    .read()
                    .level();
        } catch (InputError error) {
            throw new AssertionError(error);
        }
    }

    public static String picture(Level level) {
        return LevelWriter.picture(level.puzzle(), level.puzzle().start(), ENGLISH)
                .strip()
                .replace('\n', '/');
    }

    public static SearchResult solve(Problem problem, Algorithm algorithm) {
        return Solver.solve(Plan.of(problem, algorithm, true).onThreads(1), new SearchControl());
    }

    public static MoveSequence solution(Level level) {
        return solve(level.problem(), Algorithm.BFS).found().orElseThrow();
    }

    /** Whether a level has so few boards that the slow solver goes through them in a moment. */
    public static boolean isSmall(Problem problem) {
        SearchControl control = new SearchControl();
        return control.run(() -> DistanceMap.whole(Domain.of(problem).pack(), Capacity.of(1000), control))
                .result()
                .isPresent();
    }

    public static DistanceMap distances(PackedSpace packed) {
        SearchControl control = new SearchControl();
        return control.run(() -> DistanceMap.whole(packed, Capacity.unlimited(), control))
                .result()
                .orElseThrow();
    }

    /** A textbook search that records its tree, and has not begun. */
    public static Solver recording(Problem problem, Algorithm algorithm, boolean remembersVisited) {
        return new Solver(Plan.of(problem, algorithm, remembersVisited).in(Plan.Mode.TEXTBOOK), new SearchControl())
                .recording(Integer.MAX_VALUE);
    }

    public static Path resource(String name) {
        return Path.of("src/test/resources").resolve(name);
    }

    /** Somewhere that a few random steps lead to. */
    public static Position wander(Puzzle puzzle, Random random) {
        Position position = puzzle.start();
        for (int i = 0; i < 60; i++) {
            position = puzzle.step(position, anyStep(position, random)).orElse(position);
        }
        return position;
    }

    public static Step anyStep(Position position, Random random) {
        return new Step(random.nextInt(position.pieces()), Direction.values()[random.nextInt(4)]);
    }

    public static SearchResult solveQuickly(
            Problem problem, SearchControl control, Consumer<Solver.BestSoFar> improved) {
        return new Solver(Plan.of(problem, Algorithm.QUICK, true), control)
                .reportingTo(improved)
                .solve();
    }
}
