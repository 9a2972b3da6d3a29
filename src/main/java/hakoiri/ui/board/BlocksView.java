package hakoiri.ui.board;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.ui.kit.Painting;
import hakoiri.ui.model.AnimatedStep;
import hakoiri.ui.model.BoardModel;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sliding blocks on the screen. */
final class BlocksView implements PuzzleView {
    private static final int CELL = Outline.CELL;

    private final BlocksPuzzle puzzle;
    private final BoardModel session;
    private final Animator animator;
    private final BlocksPainter painter;
    private @Nullable Drag drag;
    private boolean isDropping;

    BlocksView(BlocksPuzzle puzzle, BoardModel session, Animator animator) {
        this.puzzle = puzzle;
        this.session = session;
        this.animator = animator;
        painter = new BlocksPainter(puzzle);
    }

    @Override
    public void arrow(Direction direction, boolean withShift) {
        if (withShift) {
            neighbour(direction).ifPresent(session::select);
        } else {
            session.push(direction);
        }
    }

    /** The first piece met in going straight on from the selected one or, failing that, the nearest on that side. */
    private Optional<Integer> neighbour(Direction direction) {
        List<Cell> own = puzzle.cellsOf(session.position(), session.selected());
        Map<Integer, Integer> distances = new TreeMap<>();
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            for (Cell cell :
                    piece == session.selected() ? List.<Cell>of() : puzzle.cellsOf(session.position(), piece)) {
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
        int piece = puzzle.pieceAt(session.position(), painter.cellAt(area, point));
        if (piece != BlocksPuzzle.NO_PIECE && !session.game().isWon()) {
            session.select(piece);
            drag = new Drag(puzzle, session.position(), piece, painter.locate(area, point));
        }
    }

    @Override
    public void drag(Dimension area, Point point) {
        if (drag != null) {
            drag.follow(painter.locate(area, point));
        }
    }

    @Override
    public void release() {
        Optional<Move> move = drag == null ? Optional.empty() : drag.move();
        drag = null;
        isDropping = true;
        move.ifPresent(made -> session.play(Turn.of(made.steps())));
        isDropping = false;
    }

    @Override
    public List<AnimatedStep> moved(List<AnimatedStep> hops) {
        drag = null;
        return isDropping ? List.of() : hops;
    }

    @Override
    public void paint(Graphics2D g, Dimension area) {
        g.transform(painter.fit(area));
        Optional<BoardModel.Preview> preview = session.preview();
        if (preview.isPresent()) {
            painter.paintStill(g, preview.get().position());
            return;
        }
        Position position = drag != null ? drag.position() : animator.shown(session.position());
        boolean isWon = session.game().isWon();
        Optional<Direction> exit = isWon && !animator.isHopping() ? puzzle.exit(position) : Optional.empty();
        painter.paintBox(g, animator.finale());
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            if (piece == puzzle.maiden() && exit.isPresent()) {
                paintLeaving(g, position, exit.get());
            } else if (isWon || piece != session.selected()) {
                painter.paintPiece(g, piece, anchorOf(position, piece), false);
            }
        }
        if (!isWon) {
            painter.paintPiece(g, session.selected(), anchorOf(position, session.selected()), true);
        }
        painter.paintGoals(g, position, session.selected());
        if (!isWon && drag == null && !animator.isHopping()) {
            session.hint().ifPresentOrElse(hint -> paintHint(g, hint), () -> paintWays(g));
        }
    }

    private Point2D anchorOf(Position position, int piece) {
        Cell anchor = puzzle.anchorOf(position, piece);
        Point2D offset = drag != null ? drag.offset(piece) : animator.offset(piece);
        return new Point2D.Double(anchor.column() + offset.getX(), anchor.row() + offset.getY());
    }

    /** She slides clear of the box, and fades into the light as she goes. */
    private void paintLeaving(Graphics2D board, Position position, Direction out) {
        IntSummaryStatistics along = puzzle.cellsOf(position, puzzle.maiden()).stream()
                .mapToInt(cell -> cell.along(out))
                .summaryStatistics();
        double distance = animator.finale() * (along.getMax() - along.getMin() + 1.5);
        Cell anchor = puzzle.anchorOf(position, puzzle.maiden());
        Graphics2D g = (Graphics2D) board.create();
        g.setComposite(AlphaComposite.SrcOver.derive((float) Math.min(1, 2.5 * (1 - animator.finale()))));
        painter.paintPiece(
                g,
                puzzle.maiden(),
                new Point2D.Double(anchor.column() + out.columns() * distance, anchor.row() + out.rows() * distance),
                false);
        g.dispose();
    }

    private void paintWays(Graphics2D g) {
        int piece = session.selected();
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(6.5));
        for (Direction way : Direction.values()) {
            if (puzzle.step(session.position(), new Step(piece, way)).isPresent()) {
                Point2D at = middleOfFront(piece, way);
                g.draw(Painting.chevron(at.getX() - way.columns() * 27, at.getY() - way.rows() * 27, way, 13));
            }
        }
    }

    /** The middle of the foremost run of cells that a step would enter. */
    private Point2D middleOfFront(int piece, Direction way) {
        List<Cell> front = puzzle.pieces().get(piece).shape().front(way);
        Cell foremost = Collections.max(front, Comparator.comparingInt(cell -> cell.along(way)));
        List<Cell> run = foremost.connected(front::contains);
        Cell anchor = puzzle.anchorOf(session.position(), piece);
        Cell ends = Collections.min(run).plus(Collections.max(run));
        return new Point2D.Double(
                Outline.middle(anchor.column() + ends.column() / 2.0), Outline.middle(anchor.row() + ends.row() / 2.0));
    }

    private void paintHint(Graphics2D g, Move hint) {
        Point2D heart = BlocksPainter.heartOf(puzzle.pieces().get(hint.piece()).shape());
        Cell cell = puzzle.anchorOf(session.position(), hint.piece());
        Direction last = hint.path().get(0);
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(
                cell.column() * CELL + heart.getX() + last.columns() * 34,
                cell.row() * CELL + heart.getY() + last.rows() * 34);
        for (Direction direction : hint.path()) {
            cell = cell.next(direction);
            last = direction;
            arrow.lineTo(cell.column() * CELL + heart.getX(), cell.row() * CELL + heart.getY());
        }
        Point2D tip = arrow.getCurrentPoint();
        arrow.append(Painting.chevron(tip.getX() - last.columns() * 8, tip.getY() - last.rows() * 8, last, 20), false);
        painter.paintGhost(g, hint.piece(), cell, Palette.ADVICE);
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(16));
        g.draw(arrow);
        g.setColor(Palette.ADVICE);
        g.setStroke(Painting.pen(10));
        g.draw(arrow);
    }
}
