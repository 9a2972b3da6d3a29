package hakoiri.ui.board;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.model.BoardModel;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.SwingUtilities;

/** The puzzle on its desk, played by keyboard and mouse. */
public final class BoardView extends PaintedComponent {
    private static final long serialVersionUID = 1;

    private final transient BoardModel session;
    private final transient Animator animator;
    private final transient PieceKeys pieceKeys;
    private transient PuzzleView view;

    public BoardView(BoardModel session, Text text, BooleanSupplier isAnimated) {
        this.session = session;
        animator = new Animator(isAnimated, this::showFrame);
        pieceKeys = new PieceKeys(session);
        view = PuzzleView.of(session, animator, text);
        Widgets.named("board", text.get("board.name"), this);
        setOpaque(true);
        setFocusable(true);
        setMinimumSize(UIScale.scale(new Dimension(240, 200)));
        session.opened.listen(game -> {
            view = PuzzleView.of(session, animator, text);
            animator.follow(List.of(), game.isWon());
        });
        session.moved.listen(
                hops -> animator.follow(view.moved(hops), session.game().isWon()));
        session.refused.listen(step -> {
            view.refused(step);
            animator.nudge(step);
        });
        session.changed.then(this::repaint);
        // Screen readers speak a focused component's description when it changes.
        session.said.listen(phrase -> getAccessibleContext().setAccessibleDescription(text.get(phrase)));
        listenToKeys();
        listenToMouse();
    }

    private void listenToKeys() {
        setFocusTraversalKeysEnabled(false);
        Keys.bindArrows(this, "", direction -> view.arrow(direction, false));
        Keys.bindArrows(this, "shift ", direction -> view.arrow(direction, true));
        Keys.bind(this, "TAB", () -> pieceKeys.cycle(1));
        Keys.bind(this, "shift TAB", () -> pieceKeys.cycle(-1));
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyTyped(KeyEvent event) {
                if (!event.isControlDown() && !event.isAltDown() && Character.isLetterOrDigit(event.getKeyChar())) {
                    pieceKeys.type(event.getKeyChar(), event.getWhen());
                }
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                session.endPreview();
            }
        });
    }

    private void listenToMouse() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                if (session.preview().isPresent()) {
                    session.endPreview();
                } else if (SwingUtilities.isLeftMouseButton(event)) {
                    view.press(getSize(), event.getPoint());
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                view.drag(getSize(), event.getPoint());
                showFrame();
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    view.drag(getSize(), event.getPoint());
                    view.release();
                    repaint();
                }
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                view.scroll(getSize(), event.getPoint(), event.getWheelRotation());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    private void showFrame() {
        repaint();
        // X11 holds drawing back until it is flushed, which makes motion stutter.
        SwingUtilities.invokeLater(getToolkit()::sync);
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(ThemeColor.DESK.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        view.paint(g, getSize());
    }
}
