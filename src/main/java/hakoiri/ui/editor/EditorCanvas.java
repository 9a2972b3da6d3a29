package hakoiri.ui.editor;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.draw.Painting;
import hakoiri.draw.blocks.BlocksPainter;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Widgets;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/** The editable picture of the level. The user draws by dragging the mouse, or by moving a cursor with the keyboard. */
final class EditorCanvas extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final String STROKE = "stroke";

    private final transient Text text;
    private final transient EditorDocument document;
    private final transient List<Cell> stroke = new ArrayList<>();
    private transient BlocksPainter painter;
    private transient Draft beforeStroke;
    private transient Cell cursor = new Cell(0, 0);
    private transient List<Integer> stillPieces = List.of();
    private Tool tool = Tool.PIECE;

    EditorCanvas(Text text, EditorDocument document) {
        this.text = text;
        this.document = document;
        beforeStroke = document.draft();
        painter = new BlocksPainter(document.puzzle());
        Widgets.named("canvas", text.get("editor.picture"), this);
        setFocusable(true);
        document.changed.then(() -> {
            painter = new BlocksPainter(document.puzzle());
            moveCursor(cursor);
        });
        listenToKeys();
        listenToMouse();
    }

    Tool tool() {
        return tool;
    }

    void use(Tool next) {
        endStroke();
        tool = next;
    }

    /** Marks the pieces that never need to move. */
    void markStill(List<Integer> pieces) {
        stillPieces = pieces;
        repaint();
    }

    private void listenToKeys() {
        Keys.bindArrows(this, "", direction -> {
            endStroke();
            moveCursor(cursor.next(direction));
        });
        Keys.bindArrows(this, "shift ", direction -> strokeTo(cursor.next(direction), tool));
        Keys.bind(this, "released SHIFT", this::endStroke);
        Keys.bind(this, "SPACE", () -> applyAtCursor(tool));
        Keys.bind(this, "DELETE", () -> applyAtCursor(Tool.ERASE));
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                endStroke();
                repaint();
            }
        });
    }

    private void listenToMouse() {
        MouseAdapter mouse = new MouseAdapter() {
            /** A stroke may shift the picture by adding the goal's card, which must not shift the stroke. */
            private BlocksPainter pressed = painter;

            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                endStroke();
                pressed = painter;
                moveCursor(painter.cellAt(getSize(), UIScale.getUserScaleFactor(), event.getPoint()));
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                strokeTo(
                        pressed.cellAt(getSize(), UIScale.getUserScaleFactor(), event.getPoint()),
                        SwingUtilities.isRightMouseButton(event) ? Tool.ERASE : tool);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                endStroke();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    private void applyAtCursor(Tool with) {
        endStroke();
        strokeTo(cursor, with);
        endStroke();
    }

    /** Extends the stroke one cell at a time, so that a fast drag leaves no gaps. */
    private void strokeTo(Cell target, Tool with) {
        if (stroke.isEmpty()) {
            document.endGesture();
            beforeStroke = document.draft();
            stroke.add(cursor);
        }
        for (Cell end = clamp(target); !cursor.equals(end); stroke.add(cursor)) {
            Cell apart = end.minus(cursor);
            boolean isMoreAcross = Math.abs(apart.column()) > Math.abs(apart.row());
            moveCursor(cursor.plus(
                    isMoreAcross
                            ? new Cell(0, Integer.signum(apart.column()))
                            : new Cell(Integer.signum(apart.row()), 0)));
        }
        document.draw(with.apply(beforeStroke, stroke), STROKE);
    }

    private void endStroke() {
        stroke.clear();
    }

    private Cell clamp(Cell cell) {
        Box box = document.draft().box();
        return new Cell(
                Math.max(-1, Math.min(box.rows(), cell.row())), Math.max(-1, Math.min(box.columns(), cell.column())));
    }

    private void moveCursor(Cell cell) {
        cursor = clamp(cell);
        Draft draft = document.draft();
        Phrase content = draft.pieceAt(cursor)
                .map(piece -> Phrase.of("blocks.piece", piece.name()))
                .orElse(Phrase.of("terrain." + draft.box().at(cursor).name().toLowerCase(Locale.ROOT)));
        getAccessibleContext()
                .setAccessibleDescription(text.get(
                        "move.then", Phrase.of("blocks.place", cursor.row() + 1, cursor.column() + 1), content));
        repaint();
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(ThemeColor.BOARD_BACKGROUND.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        AffineTransform screen = g.getTransform();
        g.transform(painter.fit(getSize(), UIScale.getUserScaleFactor()));
        painter.paintBoard(g, document.level().puzzle().start(), Themes.paintStyle(text));
        for (int piece : stillPieces) {
            PinMark.paint(
                    g, painter.bounds(document.puzzle().pieces().get(piece).start()));
        }
        if (isFocusOwner()) {
            g.setColor(Color.WHITE);
            g.setStroke(Painting.pen(8));
            g.draw(painter.bounds(cursor));
            g.setColor(UIManager.getColor("Component.accentColor"));
            g.setStroke(Painting.pen(4));
            g.draw(painter.bounds(cursor));
        }
        if (!document.isParsed()) {
            g.setTransform(screen);
            g.setColor(Painting.alpha(ThemeColor.BOARD_BACKGROUND.color(), 0.6));
            g.fillRect(0, 0, getWidth(), getHeight());
        }
    }
}
