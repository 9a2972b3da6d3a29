package hakoiri.answers.grids;

import hakoiri.answers.judge.Renumbering;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The symbols of blocks. Each piece has a paint, which is a symbol for each of its cells. */
final class BlocksLegend implements Legend {
    private final BlocksPuzzle puzzle;
    private final Box box;
    private final String empty;
    /** The picture without its pieces. */
    private final List<String> ground;

    private final List<List<String>> paints;
    private final boolean renumbers;
    private final Tiling tiling;
    private final Set<String> symbols = new HashSet<>();
    /** The symbols of the gates and doors inside the box, which programs redraw as floor once the maiden has been there. */
    private final Map<Integer, String> passages = new HashMap<>();

    private BlocksLegend(
            BlocksPuzzle puzzle, List<String> ground, String empty, List<List<String>> paints, boolean renumbers) {
        this.puzzle = puzzle;
        this.empty = empty;
        this.paints = paints;
        this.renumbers = renumbers;
        this.ground = new ArrayList<>(ground);
        box = puzzle.box();
        symbols.add(empty);
        for (Cell cell : box.cells()) {
            if (box.at(cell) == Terrain.GATE || box.at(cell) == Terrain.DOOR) {
                passages.put(box.indexOf(cell), this.ground.set(box.indexOf(cell), empty));
            }
        }
        symbols.addAll(ground);
        symbols.addAll(draw(puzzle.start()));
        paints.forEach(symbols::addAll);
        tiling = new Tiling(puzzle, this.ground, paints, this::fits);
    }

    /** The empty cells must share a symbol that no piece has, and a piece's paint must follow from the piece or its shape. */
    static Optional<Legend> learn(BlocksPuzzle puzzle, Position board, List<String> cells) {
        Box box = puzzle.box();
        List<@Nullable String> uncovered = new ArrayList<>(cells);
        List<List<String>> paints = new ArrayList<>();
        for (int piece = 0; piece < board.pieces(); piece++) {
            List<Integer> indexes =
                    puzzle.cellsOf(board, piece).stream().map(box::indexOf).toList();
            paints.add(indexes.stream().map(cells::get).toList());
            indexes.forEach(index -> uncovered.set(index, null));
        }
        Set<String> floor = new HashSet<>();
        Set<String> walls = new HashSet<>();
        for (Cell cell : box.cells()) {
            String symbol = uncovered.get(box.indexOf(cell));
            if (symbol != null && box.at(cell) != Terrain.GATE && box.at(cell) != Terrain.DOOR) {
                (box.at(cell) == Terrain.FLOOR ? floor : walls).add(symbol);
            }
        }
        String empty = floor.stream().findFirst().orElse(".");
        boolean isDistinct = paints.stream()
                .flatMap(List::stream)
                .noneMatch(symbol -> symbol.equals(empty) || walls.contains(symbol) || looksEmptierThan(symbol, empty));
        // A picture of nothing but blanks round its pieces would be found in any short line.
        boolean isBlank = floor.stream().allMatch(String::isEmpty) && walls.equals(Set.of(""));
        if (floor.size() > 1 || isBlank || !isDistinct || !followFromPieces(puzzle, paints)) {
            return Optional.empty();
        }
        List<String> ground = uncovered.stream()
                .map(symbol -> symbol == null ? empty : symbol)
                .toList();
        return Optional.of(new BlocksLegend(puzzle, ground, empty, paints, false));
    }

    /** A later grid, in which a piece and a gap have changed places, must not pass for the start with their symbols swapped. */
    private static boolean looksEmptierThan(String symbol, String empty) {
        return symbol.matches("[._]?") || (symbol.equals("0") && empty.matches("\\p{Alnum}+"));
    }

    /** Without these rules, the picture of almost any other board, or a few lines of prose, would pass for this one. */
    private static boolean followFromPieces(BlocksPuzzle puzzle, List<List<String>> paints) {
        Map<String, Piece> owners = new HashMap<>();
        Map<Shape, List<List<String>>> paintsOfShape = new HashMap<>();
        boolean keepsNames = puzzle.isTiles();
        for (int index = 0; index < paints.size(); index++) {
            Piece piece = puzzle.pieces().get(index);
            List<String> paint = paints.get(index);
            paintsOfShape
                    .computeIfAbsent(piece.shape(), shape -> new ArrayList<>())
                    .add(paint);
            if (keepsNames && !paint.get(0).replaceFirst("^0+(?=.)", "").equals(piece.name())) {
                return false;
            }
            for (String symbol : paint) {
                Piece owner = owners.computeIfAbsent(symbol, unowned -> piece);
                if (!owner.name().equals(piece.name())
                        && owner.shape().size() != piece.shape().size()) {
                    return false;
                }
            }
        }
        return paintsOfShape.values().stream()
                .allMatch(alike -> alike.stream().allMatch(BlocksLegend::isPlain) || isPattern(alike));
    }

    /** A paint of several symbols, such as {@code <>}, must be that of every piece of its shape. */
    private static boolean isPattern(List<List<String>> paints) {
        return Set.copyOf(paints).size() == 1
                && (paints.size() > 1 || String.join("", paints.get(0)).matches("[<>^vV\\[\\](){}/\\\\]+"));
    }

    private static boolean isPlain(List<String> paint) {
        return Collections.frequency(paint, paint.get(0)) == paint.size();
    }

    /** The same legend for a file that {@linkplain Renumbering numbers its bricks again} in each grid. */
    BlocksLegend renumbering() {
        return new BlocksLegend(puzzle, restoredGround(), empty, paints, true);
    }

    private List<String> restoredGround() {
        List<String> restored = new ArrayList<>(ground);
        passages.forEach(restored::set);
        return restored;
    }

    @Override
    public List<String> draw(Position board) {
        return draw(board, new Cell(0, 0));
    }

    /** The maiden is drawn so far from her place, and only as far as she is inside the box. */
    private List<String> draw(Position board, Cell walked) {
        List<String> cells = new ArrayList<>(ground);
        List<Integer> order = renumbers ? Renumbering.inOrder(puzzle, board) : List.of();
        for (int piece = 0; piece < board.pieces(); piece++) {
            Cell anchor = puzzle.anchorOf(board, piece).plus(piece == puzzle.maiden() ? walked : new Cell(0, 0));
            List<Cell> shape = puzzle.pieces().get(piece).shape().cells();
            int rank = order.indexOf(piece);
            for (int i = 0; i < shape.size(); i++) {
                Cell cell = anchor.plus(shape.get(i));
                if (box.contains(cell)) {
                    cells.set(
                            box.indexOf(cell),
                            rank < 0 ? paints.get(piece).get(i) : Integer.toString(Renumbering.FIRST + rank));
                }
            }
        }
        return cells;
    }

    @Override
    public Optional<Position> read(List<String> cells) {
        return tiling.of(cells);
    }

    private boolean fits(List<String> cells, int piece, int[] indexes) {
        boolean hasAnyNumber = renumbers && piece != puzzle.maiden();
        String first = cells.get(indexes[0]);
        for (int i = 0; i < indexes.length; i++) {
            if (!cells.get(indexes[i])
                    .equals(hasAnyNumber ? first : paints.get(piece).get(i))) {
                return false;
            }
        }
        return !hasAnyNumber || (isBrick(first) && Collections.frequency(cells, first) == indexes.length);
    }

    @Override
    public Set<String> symbols() {
        return symbols;
    }

    @Override
    public String empty() {
        return empty;
    }

    /** Some programs mark the piece that has moved by the case of its letter. */
    @Override
    public String spelling(String symbol) {
        if (symbols.contains(symbol)) {
            return symbol;
        }
        String upper = symbol.toUpperCase(Locale.ROOT);
        String other = upper.equals(symbol) ? symbol.toLowerCase(Locale.ROOT) : upper;
        return symbols.contains(other) ? other : symbol;
    }

    @Override
    public void clearPassages(List<String> cells) {
        passages.forEach((index, symbol) -> {
            if (cells.get(index).equals(symbol)) {
                cells.set(index, empty);
            }
        });
    }

    @Override
    public boolean hasAllPieces(List<String> cells) {
        Map<String, Integer> missing = new HashMap<>();
        draw(puzzle.start()).forEach(symbol -> missing.merge(symbol, 1, Integer::sum));
        cells.forEach(symbol -> missing.merge(symbol, -1, Integer::sum));
        missing.remove(empty);
        List<String> maiden = puzzle.hasGoal() ? List.of() : paints.get(puzzle.maiden());
        return missing.entrySet().stream()
                .allMatch(count ->
                        count.getValue() >= 0 && count.getValue() <= Collections.frequency(maiden, count.getKey()));
    }

    private boolean isBrick(String symbol) {
        return symbols.contains(symbol)
                && !ground.contains(symbol)
                && !paints.get(puzzle.maiden()).contains(symbol);
    }

    @Override
    public boolean showsGoal(Puzzle aim, List<String> cells) {
        if (aim instanceof BlocksPuzzle blocks && blocks.hasGoal()) {
            return blocks.goals().stream()
                    .allMatch(goal -> goal.fillers().stream().anyMatch(piece -> shows(cells, piece, goal.anchor())));
        }
        Piece maiden = puzzle.pieces().get(puzzle.maiden());
        List<Cell> anchors = box.cells().stream()
                .filter(anchor -> shows(cells, puzzle.maiden(), anchor))
                .toList();
        return hasAllPieces(cells) && anchors.stream().allMatch(anchor -> box.hasWayOut(maiden, anchor));
    }

    private boolean shows(List<String> cells, int piece, Cell anchor) {
        List<Cell> covered = puzzle.pieces().get(piece).shape().at(anchor);
        return covered.stream().allMatch(box::contains)
                && covered.stream()
                        .map(cell -> cells.get(box.indexOf(cell)))
                        .toList()
                        .equals(paints.get(piece));
    }

    /** A piece that moves leaves a cell empty. */
    @Override
    public List<Integer> movers(Position board, List<String> cells) {
        List<Integer> movers = new ArrayList<>();
        for (int piece = 0; piece < board.pieces(); piece++) {
            List<Cell> covered = puzzle.cellsOf(board, piece);
            for (int i = 0; i < covered.size() && !movers.contains(piece); i++) {
                String symbol = cells.get(box.indexOf(covered.get(i)));
                if (renumbers
                        ? symbol.equals(empty)
                        : !symbol.equals(paints.get(piece).get(i))) {
                    movers.add(piece);
                }
            }
        }
        return movers;
    }

    @Override
    public boolean showsLeaving(Position board, Direction way, List<String> cells) {
        return Stream.iterate(new Cell(0, 0).next(way), walked -> walked.next(way))
                .limit(Math.max(box.rows(), box.columns()))
                .anyMatch(walked -> draw(board, walked).equals(cells));
    }

    @Override
    public boolean mayShowLeaving(List<String> cells) {
        Piece maiden = puzzle.pieces().get(puzzle.maiden());
        List<String> paint = paints.get(puzzle.maiden());
        boolean sharesSymbols = IntStream.range(0, paints.size())
                .anyMatch(piece -> piece != puzzle.maiden() && !Collections.disjoint(paints.get(piece), paint));
        List<Cell> left = box.cells().stream()
                .filter(cell -> paint.contains(cells.get(box.indexOf(cell))))
                .toList();
        return sharesSymbols
                || box.anchorsAtDoors(maiden).stream()
                        .anyMatch(anchor -> maiden.shape().at(anchor).containsAll(left));
    }

    @Override
    public Map<String, List<Integer>> names() {
        return IntStream.range(0, paints.size())
                .filter(piece -> isPlain(paints.get(piece)))
                .boxed()
                .collect(Collectors.groupingBy(piece -> paints.get(piece).get(0)));
    }
}
