package hakoiri.blocks;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Wording;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;

/** The names of blocks, and the sentences about their moves. */
final class BlocksWording implements Wording {
    private final BlocksPuzzle puzzle;
    private final Box box;
    private final List<Piece> pieces;
    private final int[] ordinals;

    BlocksWording(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        box = puzzle.box();
        pieces = puzzle.pieces();
        ordinals = PieceNames.ordinals(pieces);
    }

    @Override
    public String nameOf(int piece) {
        return pieces.get(piece).name();
    }

    @Override
    public int ordinalOf(int piece) {
        return ordinals[piece];
    }

    @Override
    public Phrase describe(int piece) {
        Phrase name = puzzle.relativeOf(piece)
                .map(Relative::phrase)
                .orElseGet(() -> Phrase.of("blocks.piece", nameOf(piece)));
        int ordinal = ordinalOf(piece);
        return ordinal == 0 ? name : Phrase.of("blocks.numbered", name, ordinal);
    }

    @Override
    public Phrase describeAim() {
        return Phrase.of(
                !puzzle.hasGoal()
                        ? "aim.door"
                        : puzzle.goalsByShape() ? "aim.shapes" : puzzle.isTiles() ? "aim.tiles" : "aim.goal");
    }

    @Override
    public Phrase describeRefusal(Position position, Step step) {
        return Phrase.of(
                pieces.get(step.piece()).mayGo(step.direction()) ? "blocks.blocked" : "blocks.lengthwise",
                describe(step.piece()),
                step.direction().phrase());
    }

    @Override
    public Phrase describeObstacle(Position position, Step step) {
        Piece piece = pieces.get(step.piece());
        if (!piece.mayGo(step.direction())) {
            return Phrase.of("obstacle.lengthwise");
        }
        Phrase obstacle = Phrase.of("obstacle.gate");
        for (Cell offset : piece.shape().front(step.direction())) {
            Cell cell = puzzle.anchorOf(position, step.piece()).plus(offset);
            if (box.at(cell) == Terrain.WALL) {
                return Phrase.of("obstacle.wall");
            }
            if (box.at(cell) == Terrain.DOOR) {
                obstacle = Phrase.of("obstacle.door");
            } else if (puzzle.pieceAt(position, cell) != BlocksPuzzle.NO_PIECE) {
                return Phrase.of("obstacle.piece", describe(puzzle.pieceAt(position, cell)));
            }
        }
        return obstacle;
    }

    @Override
    public Phrase describePlace(Position position, int piece) {
        return Phrase.of("blocks.place", coordinates(position, piece).toArray());
    }

    @Override
    public Optional<Phrase> describeSize(int piece) {
        List<Cell> cells = pieces.get(piece).shape().cells();
        long width = cells.stream().map(Cell::column).distinct().count();
        long height = cells.stream().map(Cell::row).distinct().count();
        return Optional.of(Phrase.of(
                cells.size() == width * height ? "describe.size" : "describe.size.irregular",
                width,
                height,
                cells.size()));
    }

    @Override
    public List<Phrase> describeBoard(Position position) {
        return new BoardDescription(puzzle).lines(position);
    }

    @Override
    public List<Integer> coordinates(Position position, int piece) {
        Cell anchor = puzzle.anchorOf(position, piece);
        return List.of(anchor.row() + 1, anchor.column() + 1);
    }

    @Override
    public String unit(Metric metric) {
        return "unit." + metric.id();
    }
}
