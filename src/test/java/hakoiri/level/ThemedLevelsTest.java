package hakoiri.level;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.Terrain;
import hakoiri.engine.Expander;
import hakoiri.engine.Successors;
import hakoiri.engine.graph.DistanceMap;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Outcome;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.SearchResult;
import hakoiri.testing.Boards;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the themed levels to what the manual says of them, mostly by changing one thing and solving again. */
class ThemedLevelsTest {
    private static final List<String> FILES = List.of("portoes", "trocas", "caixas", "encaixes", "saidas");
    private static final int MOST_BOARDS = 50_000;
    private static final int MOST_SOLUTIONS = 24;
    private static final int UNSOLVABLE = Integer.MAX_VALUE;

    static List<String> files() {
        return FILES;
    }

    static Stream<String> names() {
        return Catalogue.items().stream()
                .map(Catalogue.ShippedLevel::name)
                .filter(name -> FILES.contains(name.split(":", -1)[0]));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aGroupStartsEasyAndGrowsHarder(String file) {
        List<Integer> pars = levels(file).stream().map(ThemedLevelsTest::par).toList();
        assertThat(pars).hasSizeGreaterThanOrEqualTo(6).isSorted().doesNotHaveDuplicates();
        assertThat(pars.get(0)).isLessThanOrEqualTo(15);
    }

    @ParameterizedTest
    @MethodSource("names")
    void noPieceIsIdle(String name) {
        Level level = Boards.shipped(name);
        BlocksPuzzle puzzle = blocks(level);
        for (Piece piece : puzzle.pieces()) {
            if (!piece.isSpecial()) {
                List<Cell> cells = piece.shape().at(piece.start());
                List<Piece> others = new ArrayList<>(puzzle.pieces());
                others.remove(piece);
                assertThat(optimum(repainted(puzzle.box(), cells::contains, Terrain.WALL), others))
                        .as("with the piece at %s walled in", piece.start())
                        .isGreaterThan(par(level));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void theShortestSolutionsAreFewAndEachGoesBackwards(String name) {
        Level level = Boards.shipped(name);
        BlocksPuzzle puzzle = blocks(level);
        PackedPuzzle packed = Domain.of(level.problem()).pack();
        DistanceMap map = Boards.distances(packed);
        assertThat(map.size()).isLessThanOrEqualTo(MOST_BOARDS);
        List<List<Integer>> solutions = List.of(List.of(DistanceMap.START));
        for (int move = 0; move < par(level); move++) {
            solutions = solutions.stream()
                    .flatMap(line -> continuations(packed, map, line))
                    .toList();
            assertThat(solutions).hasSizeBetween(1, MOST_SOLUTIONS);
        }
        Map<Integer, Integer> walks = new HashMap<>();
        for (List<Integer> solution : solutions) {
            List<Integer> walksLeft = solution.stream()
                    .map(board -> walks.computeIfAbsent(board, key -> walk(puzzle, packed.unpack(map.board(key), 0))))
                    .toList();
            assertThat(IntStream.range(1, walksLeft.size())).anyMatch(i -> walksLeft.get(i) > walksLeft.get(i - 1));
        }
    }

    @Test
    void aGateIsNeitherFloorNorWall() {
        assertThat(levels("portoes")).allSatisfy(level -> {
            Box box = blocks(level).box();
            Predicate<Cell> isGate = cell -> box.at(cell) == Terrain.GATE;
            assertThat(optimum(level, isGate, Terrain.FLOOR)).isLessThan(par(level));
            assertThat(optimum(level, isGate, Terrain.WALL)).isGreaterThan(par(level));
        });
    }

    @Test
    void everyGoalCostsMoves() {
        assertThat(levels("trocas")).allSatisfy(level -> {
            BlocksPuzzle puzzle = blocks(level);
            assertThat(puzzle.pieces())
                    .filteredOn(piece -> piece.goal() != null)
                    .hasSizeGreaterThan(1)
                    .allSatisfy(piece -> {
                        List<Piece> pieces = new ArrayList<>(puzzle.pieces());
                        pieces.set(
                                pieces.indexOf(piece),
                                new Piece(piece.name(), piece.shape(), piece.start(), piece.isMaiden(), null));
                        assertThat(optimum(puzzle.box(), pieces)).isLessThan(par(level));
                    });
        });
    }

    @Test
    void anOddBoxIsHarderThanThePlainOne() {
        assertThat(levels("caixas")).allSatisfy(level -> {
            List<Cell> inside = blocks(level).box().cells();
            assertThat(optimum(level, inside::contains, Terrain.FLOOR)).isLessThan(par(level));
        });
    }

    @Test
    void bentPiecesInterlockOnTheWay() {
        assertThat(levels("encaixes")).allSatisfy(level -> {
            MoveSequence solution = Boards.solution(level);
            assertThat(IntStream.rangeClosed(1, solution.length()))
                    .anyMatch(moves -> interlocks(blocks(level), solution.after(moves)));
        });
    }

    @Test
    void theNearerDoorIsTheWorseOne() {
        assertThat(levels("saidas")).allSatisfy(level -> {
            BlocksPuzzle puzzle = blocks(level);
            Predicate<Cell> isDoor = cell -> puzzle.box().at(cell) == Terrain.DOOR;
            List<BlocksPuzzle> withOneDoor = puzzle.box().cellsWithWall().stream()
                    .filter(isDoor)
                    .map(cell -> Set.copyOf(cell.connected(isDoor)))
                    .distinct()
                    .map(door ->
                            new BlocksPuzzle(repainted(puzzle.box(), door::contains, Terrain.WALL), puzzle.pieces()))
                    .sorted(Comparator.comparingInt(one -> walk(one, one.start())))
                    .toList();
            assertThat(withOneDoor)
                    .hasSize(2)
                    .extracting(one -> walk(one, one.start()))
                    .doesNotHaveDuplicates();
            assertThat(optimum(withOneDoor.get(0).box(), puzzle.pieces())).isGreaterThan(par(level));
        });
    }

    /** The line with each next board that is one move nearer to a win. */
    private static Stream<List<Integer>> continuations(PackedPuzzle packed, DistanceMap map, List<Integer> line) {
        int last = line.get(line.size() - 1);
        Successors next = new Successors(packed.width());
        packed.newExpander().expand(map.board(last), 0, Expander.NO_MARKS, 0, next);
        return IntStream.range(0, next.size())
                .map(i -> map.find(Arrays.copyOfRange(next.words(), next.offset(i), next.offset(i) + packed.width())))
                .filter(board -> map.distance(board) == map.distance(last) - 1)
                .distinct()
                .mapToObj(
                        board -> Stream.concat(line.stream(), Stream.of(board)).toList());
    }

    /** The steps that the maiden or the pieces with a goal would need, each alone in the box. */
    private static int walk(BlocksPuzzle puzzle, Position position) {
        int steps = 0;
        for (int i = 0; i < puzzle.pieces().size(); i++) {
            Piece piece = puzzle.pieces().get(i).startingAt(puzzle.anchorOf(position, i));
            if (piece.isSpecial()) {
                steps += optimum(new BlocksPuzzle(puzzle.box(), List.of(piece)), Metric.STEPS);
            }
        }
        return steps;
    }

    /** Whether a bent piece reaches into the hollow of another: a cell in one of its rows and one of its columns. */
    private static boolean interlocks(BlocksPuzzle puzzle, Position position) {
        List<List<Cell>> bent = IntStream.range(0, puzzle.pieces().size())
                .filter(piece -> isBent(puzzle.pieces().get(piece).shape()))
                .mapToObj(piece -> puzzle.cellsOf(position, piece))
                .toList();
        return bent.stream()
                .anyMatch(cells -> bent.stream()
                        .flatMap(List::stream)
                        .anyMatch(other -> !cells.contains(other)
                                && cells.stream().anyMatch(cell -> cell.row() == other.row())
                                && cells.stream().anyMatch(cell -> cell.column() == other.column())));
    }

    private static boolean isBent(Shape shape) {
        long rows = shape.cells().stream().map(Cell::row).distinct().count();
        long columns = shape.cells().stream().map(Cell::column).distinct().count();
        return shape.size() < rows * columns;
    }

    private static Box repainted(Box box, Predicate<Cell> where, Terrain terrain) {
        return new Box(box.rows(), box.columns(), cell -> where.test(cell) ? terrain : box.at(cell));
    }

    private static int optimum(Level level, Predicate<Cell> where, Terrain terrain) {
        return optimum(
                repainted(blocks(level).box(), where, terrain), blocks(level).pieces());
    }

    private static int optimum(Box box, List<Piece> pieces) {
        return optimum(new BlocksPuzzle(box, pieces), Metric.MOVES);
    }

    private static int optimum(BlocksPuzzle puzzle, Metric metric) {
        SearchResult outcome = Boards.solve(new Problem(puzzle, puzzle.start(), metric), Algorithm.BFS);
        assertThat(outcome).isNotInstanceOf(Outcome.Limited.class);
        return outcome.found().map(MoveSequence::length).orElse(UNSOLVABLE);
    }

    private static List<Level> levels(String file) {
        return Catalogue.find(file).orElseThrow();
    }

    private static BlocksPuzzle blocks(Level level) {
        return (BlocksPuzzle) level.puzzle();
    }

    private static int par(Level level) {
        return level.par().orElseThrow();
    }
}
