package hakoiri.blocks;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.BoardIds;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.puzzle.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** The rules of sliding blocks. A piece's place in a {@link Position} is the {@link Cell#place} of its anchor. */
public final class BlocksPuzzle implements Puzzle {
    public static final int NO_PIECE = -1;

    private final Box box;
    private final List<Piece> pieces;
    private final Family family;
    private final Wording wording;
    /** For each piece, how many places its last cell lies after its anchor, in reading order. */
    private final int[] spans;

    private final Position start;
    private final int maiden;
    private final boolean goalsByShape;
    private final List<Goal> goals;

    public BlocksPuzzle(Box box, List<Piece> pieces) {
        this(box, pieces, false);
    }

    /** With goals by shape, any piece of the right shape may fill a goal, except that the maiden's is hers alone. */
    public BlocksPuzzle(Box box, List<Piece> pieces, boolean goalsByShape) {
        this.box = box;
        this.pieces = List.copyOf(pieces);
        family = new Family(pieces);

        int[] places = new int[pieces.size()];
        spans = new int[pieces.size()];
        int maidenFound = NO_PIECE;

        for (int i = 0; i < places.length; i++) {
            places[i] = pieces.get(i).start().place();
            List<Cell> cells = pieces.get(i).shape().cells();
            spans[i] = cells.get(cells.size() - 1).place();
            maidenFound = pieces.get(i).isMaiden() ? i : maidenFound;
        }
        start = Position.of(places);
        maiden = maidenFound;
        goals = goalsOf(pieces, goalsByShape);
        this.goalsByShape = goalsByShape && !goals.isEmpty();
        wording = new BlocksWording(this);
    }

    private static List<Goal> goalsOf(List<Piece> pieces, boolean byShape) {
        Map<Shape, List<Integer>> ofShape = new HashMap<>();
        for (int index = 0; byShape && index < pieces.size(); index++) {
            ofShape.computeIfAbsent(pieces.get(index).shape(), shape -> new ArrayList<>())
                    .add(index);
        }
        List<Goal> goals = new ArrayList<>();
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            if (piece.goal() != null) {
                goals.add(new Goal(
                        piece.goal(),
                        index,
                        byShape && !piece.isMaiden() ? requireNonNull(ofShape.get(piece.shape())) : List.of(index)));
            }
        }
        return List.copyOf(goals);
    }

    public Box box() {
        return box;
    }

    public List<Piece> pieces() {
        return pieces;
    }

    /** The maiden's number, or {@link #NO_PIECE}. */
    public int maiden() {
        return maiden;
    }

    /** Whether the level is won by reaching goals, and not by a door. */
    public boolean hasGoal() {
        return !goals.isEmpty();
    }

    public List<Goal> goals() {
        return goals;
    }

    public boolean goalsByShape() {
        return goalsByShape;
    }

    /** The maiden, and a piece with a goal by name, is never interchangeable with another of its shape. */
    public boolean isUnique(int piece) {
        return goalsByShape ? pieces.get(piece).isMaiden() : pieces.get(piece).isSpecial();
    }

    @Override
    public boolean piecesSlide() {
        return true;
    }

    @Override
    public boolean hasMaiden() {
        return maiden != NO_PIECE;
    }

    @Override
    public boolean isWonByLeaving() {
        return !hasGoal();
    }

    @Override
    public IntUnaryOperator pieceKinds() {
        return new Kinds(this)::of;
    }

    @Override
    public boolean isTiles() {
        return !goalsByShape
                && hasGoal()
                && pieces.size() == box.area() - 1
                && pieces.stream().allMatch(piece -> piece.shape().size() == 1 && piece.goal() != null)
                && box.cells().stream().allMatch(cell -> box.at(cell) == Terrain.FLOOR);
    }

    public Cell anchorOf(Position position, int piece) {
        return Cell.ofPlace(position.placeOf(piece));
    }

    public List<Cell> cellsOf(Position position, int piece) {
        return pieces.get(piece).shape().at(anchorOf(position, piece));
    }

    /** The piece that covers a cell, or {@link #NO_PIECE}. */
    public int pieceAt(Position position, Cell cell) {
        for (int piece = 0; piece < spans.length; piece++) {
            // Nearly every piece is too far away, and that is quicker to see than whether it covers the cell.
            int ahead = cell.place() - position.placeOf(piece);
            if (ahead >= 0
                    && ahead <= spans[piece]
                    && pieces.get(piece).shape().covers(cell.minus(anchorOf(position, piece)))) {
                return piece;
            }
        }
        return NO_PIECE;
    }

    @Override
    public Position start() {
        return start;
    }

    @Override
    public BlocksPuzzle startingAt(Position position) {
        List<Piece> moved = new ArrayList<>();
        for (Piece piece : pieces) {
            moved.add(piece.startingAt(anchorOf(position, moved.size())));
        }
        return new BlocksPuzzle(box, moved, goalsByShape);
    }

    @Override
    public Optional<Position> step(Position position, Step step) {
        Piece piece = pieces.get(step.piece());
        Cell from = anchorOf(position, step.piece());
        Cell to = from.next(step.direction());
        if (!piece.mayGo(step.direction()) || !box.admits(piece, to)) {
            return Optional.empty();
        }
        for (Cell offset : piece.shape().front(step.direction())) {
            if (pieceAt(position, from.plus(offset)) != NO_PIECE) {
                return Optional.empty();
            }
        }
        return Optional.of(position.with(step.piece(), to.place()));
    }

    @Override
    public boolean isWon(Position position) {
        return hasGoal()
                ? goals.stream().allMatch(goal -> goal.isMet(position))
                : exit(position).isPresent();
    }

    @Override
    public OptionalInt blockerOf(Position position, Step step) {
        Piece piece = pieces.get(step.piece());
        if (!piece.mayGo(step.direction())) {
            return OptionalInt.empty();
        }
        Cell anchor = anchorOf(position, step.piece());
        return piece.shape().front(step.direction()).stream()
                .mapToInt(offset -> pieceAt(position, anchor.plus(offset)))
                .filter(other -> other != NO_PIECE)
                .findFirst();
    }

    @Override
    public boolean canLeave(Position position, Direction direction) {
        if (maiden == NO_PIECE) {
            return false;
        }
        Optional<List<Cell>> way = box.wayOut(pieces.get(maiden), anchorOf(position, maiden), direction);
        return way.isPresent() && way.get().stream().allMatch(cell -> pieceAt(position, cell) == NO_PIECE);
    }

    /** Who the piece is, where the level uses the family's initials. The maiden is always the maiden. */
    public Optional<Relative> relativeOf(int piece) {
        return family.relativeOf(pieces.get(piece));
    }

    @Override
    public List<Metric> metrics() {
        return List.of(Metric.values());
    }

    @Override
    public int firstPiece() {
        return Math.max(0, maiden);
    }

    @Override
    public SymbolGrid grid(Position position) {
        String[] cells = new String[box.area()];
        Arrays.fill(cells, "");
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (Cell cell : cellsOf(position, piece)) {
                cells[box.indexOf(cell)] = pieces.get(piece).name();
            }
        }
        return new SymbolGrid(box.columns(), List.of(cells));
    }

    @Override
    public List<Integer> gridCellsOf(Position position, int piece) {
        return cellsOf(position, piece).stream().map(box::indexOf).toList();
    }

    @Override
    public Set<String> gridSymbols() {
        return pieces.stream().map(Piece::name).collect(Collectors.toSet());
    }

    @Override
    public Optional<Direction> forwardOf(int piece) {
        return Optional.of(pieces.get(piece))
                .filter(Piece::isLengthwise)
                .map(bar -> bar.shape().isFlat() ? Direction.RIGHT : Direction.DOWN);
    }

    @Override
    public Wording wording() {
        return wording;
    }

    @Override
    public BoardIds ids() {
        return new BlocksIds(this);
    }
}
