package hakoiri.ui.board;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.blocks.BlocksPainter;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.text.Phrase;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shows a sliding-block puzzle, and turns the arrow keys and the mouse into moves. */
public final class BlocksView implements PuzzleView {
    private final BlocksPuzzle puzzle;
    private final BoardModel model;
    private final Animator animator;
    private final BlocksPainter painter;
    /** Among tiles the gap decides what can move, so no selection is shown or used. */
    private final boolean isTiles;

    private @Nullable Drag drag;
    private boolean isDropping;

    public BlocksView(BlocksPuzzle puzzle, BoardModel model, Animator animator) {
        this.puzzle = puzzle;
        this.model = model;
        this.animator = animator;
        painter = new BlocksPainter(puzzle);
        isTiles = puzzle.isTiles();
    }

    @Override
    public void arrow(Direction direction, boolean isRepeat) {
        // A key that is held too long must not send a second piece after the first.
        if (isTiles) {
            if (!isRepeat && !model.game().isWon()) {
                slideTile(direction);
            }
        } else if (isRepeat) {
            model.push(direction);
        } else {
            model.steer(direction);
        }
    }

    private void slideTile(Direction direction) {
        List<Step> step = model.possibleSteps(direction);
        if (step.isEmpty()) {
            model.endPreview();
            model.say(Phrase.of("said.noTile", direction.phrase()));
        } else {
            model.move(step);
        }
    }

    @Override
    public void arrowWithShift(Direction direction) {
        neighbour(direction).ifPresent(model::select);
    }

    /** The first piece in a straight line from the selected one. If there is none, the nearest piece on that side. */
    private Optional<Integer> neighbour(Direction direction) {
        List<Cell> own = puzzle.cellsOf(model.position(), model.selected());
        Map<Integer, Integer> distances = new TreeMap<>();
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            for (Cell cell : piece == model.selected() ? List.<Cell>of() : puzzle.cellsOf(model.position(), piece)) {
                for (Cell from : own) {
                    Cell apart = cell.minus(from);
                    int ahead = apart.along(direction);
                    int aside = Math.abs(apart.row()) + Math.abs(apart.column()) - ahead;
                    if (ahead > 0) {
                        distances.merge(piece, aside * Box.MAX_SIDE + ahead, Math::min);
                    }
                }
            }
        }
        return distances.entrySet().stream().min(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    @Override
    public void press(Dimension area, Point point) {
        if (model.game().isWon()) {
            return;
        }
        Cell cell = painter.cellAt(area, UIScale.getUserScaleFactor(), point);
        int piece = puzzle.pieceAt(model.position(), cell);
        if (piece != BlocksPuzzle.NO_PIECE) {
            model.select(piece);
            Point2D pointer = painter.locate(area, UIScale.getUserScaleFactor(), point);
            drag = isTiles
                    ? new RowDrag(puzzle, model.position(), piece, pointer)
                    : new PieceDrag(puzzle, model.position(), piece, pointer);
        } else if (!isTiles) {
            moveOnto(cell).ifPresent(move -> model.move(untilWon(move.steps())));
        }
    }

    /** The shortest move that brings the selected piece onto a free cell. An arrow mark lies on such a cell. */
    private Optional<Move> moveOnto(Cell cell) {
        return LegalMoves.ofPiece(puzzle, model.position(), model.selected(), Metric.MOVES).stream()
                .filter(reached ->
                        puzzle.cellsOf(reached.position(), model.selected()).contains(cell))
                .map(Successor::move)
                .findFirst();
    }

    /** What the mouse does ends where the level is won. */
    private List<Step> untilWon(List<Step> steps) {
        Position position = model.position();
        int taken = 0;
        while (taken < steps.size() && !puzzle.isWon(position)) {
            position = puzzle.step(position, steps.get(taken++)).orElseThrow();
        }
        return steps.subList(0, taken);
    }

    @Override
    public void drag(Dimension area, Point point) {
        if (drag != null) {
            drag.follow(painter.locate(area, UIScale.getUserScaleFactor(), point));
        }
    }

    @Override
    public void release() {
        Drag dropped = drag;
        drag = null;
        List<Step> steps = dropped == null ? List.of() : untilWon(dropped.steps());
        if (dropped != null && !steps.isEmpty()) {
            // A drag has already shown its move, so that must not be animated again.
            isDropping = !dropped.isClick();
            model.move(steps);
            isDropping = false;
        }
    }

    @Override
    public List<AnimatedStep> moved(List<AnimatedStep> steps) {
        drag = null;
        return isDropping ? List.of() : steps;
    }

    @Override
    public void paint(Graphics2D g, Dimension area, PaintStyle style) {
        g.transform(painter.fit(area, style.uiScale()));
        Optional<BoardModel.Preview> preview = model.preview();
        if (preview.isPresent()) {
            painter.paintBoard(g, preview.get().position(), style);
            preview.get()
                    .arrow()
                    .ifPresent(move -> painter.paintArrow(g, preview.get().position(), move));
            return;
        }
        Position position = drag != null ? drag.position() : animator.shown(model.position());
        boolean isWon = model.game().isWon();
        Optional<Direction> exit = isWon && !animator.isMoving() ? puzzle.exit(position) : Optional.empty();
        painter.paintBox(g, animator.winProgress(), style);
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            boolean isLeaving = piece == puzzle.maiden() && exit.isPresent();
            if (!isLeaving && (isWon || piece != model.selected())) {
                painter.paintPiece(g, piece, anchorOf(position, piece), false, style);
            }
        }
        exit.ifPresent(out -> painter.paintDeparture(g, area, position, out, animator.departureProgress(), style));
        if (!isWon) {
            painter.paintPiece(
                    g,
                    model.selected(),
                    anchorOf(position, model.selected()),
                    !isTiles && model.candidates().isEmpty(),
                    style);
        }
        painter.paintGoals(g, position, model.selected(), style);
        if (!isWon && drag == null && !animator.isMoving()) {
            paintArrows(g, position);
        }
    }

    /** Only one kind of arrow is shown at a time, and it answers the player's latest question. */
    private void paintArrows(Graphics2D g, Position position) {
        if (!model.candidates().isEmpty()) {
            painter.paintCandidates(g, position, model.candidates());
        } else if (model.hint().isPresent()) {
            painter.paintArrow(g, position, model.hint().get());
        } else if (!isTiles) {
            painter.paintLegalSteps(g, position, model.selected());
        }
    }

    private Point2D anchorOf(Position position, int piece) {
        Cell anchor = puzzle.anchorOf(position, piece);
        Point2D offset = drag != null ? drag.offset(piece) : animator.offset(piece);
        return new Point2D.Double(anchor.column() + offset.getX(), anchor.row() + offset.getY());
    }

    @Override
    public Rectangle2D boundsOf(Dimension area, Position position, int piece) {
        return painter.fit(area, UIScale.getUserScaleFactor())
                .createTransformedShape(painter.bounds(puzzle.anchorOf(position, piece)))
                .getBounds2D();
    }
}
