package hakoiri.ui.board;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.draw.CostBadge;
import hakoiri.draw.Petals;
import hakoiri.play.Score;
import hakoiri.puzzle.Position;
import hakoiri.text.Text;
import hakoiri.ui.kit.DigitKeys;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.PaintedPart;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Widgets;
import hakoiri.wheels.Lock;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javax.swing.SwingUtilities;

/** Shows one game, and lets the user play it with the keyboard and the mouse. Another game needs another view. */
public final class BoardView extends PaintedComponent {
    private static final long serialVersionUID = 1;

    private final transient BoardModel model;
    private final transient Text text;
    private final transient Animator animator;
    private final transient PieceKeys pieceKeys;
    private final transient PuzzleView view;
    private final transient BoardSpeech speech;
    private final transient Set<Integer> heldKeys = new HashSet<>();
    private transient BooleanSupplier isOccasion = () -> false;
    private boolean isKeyRepeating;
    private transient Map<Integer, Integer> badges = Map.of();

    public BoardView(BoardModel model, Text text, BooleanSupplier isAnimated) {
        this.model = model;
        this.text = text;
        animator = new Animator(() -> isDisplayable() && isAnimated.getAsBoolean(), this::isFestive, this::showFrame);
        pieceKeys = new PieceKeys(model);
        view = viewOf(model, animator);
        Widgets.named("board", text.get("board.name"), this);
        setOpaque(true);
        setFocusable(true);
        setMinimumSize(UIScale.scale(new Dimension(240, 200)));
        animator.animate(List.of(), model.game().isWon());
        model.moved.listen(
                steps -> animator.animate(view.moved(steps), model.game().isWon()));
        model.refused.listen(step -> {
            view.refused(step);
            animator.nudge(step);
        });
        model.changed.then(this::repaint);
        speech = new BoardSpeech(
                model,
                text,
                this,
                piece -> view.boundsOf(getSize(), model.positionOnShow(), piece).getBounds());
        listenToKeys();
        listenToMouse();
    }

    private static PuzzleView viewOf(BoardModel model, Animator animator) {
        if (model.puzzle() instanceof BlocksPuzzle blocks) {
            return new BlocksView(blocks, model, animator);
        }
        if (model.puzzle() instanceof Lock lock) {
            return new LockView(lock, model, animator);
        }
        throw new IllegalArgumentException("no view for " + model.puzzle().getClass());
    }

    /** A view animates only while it is in a window, so one that is thrown away leaves no timer running. */
    @Override
    public void removeNotify() {
        animator.finish();
        super.removeNotify();
    }

    boolean isAnimating() {
        return animator.isRunning();
    }

    /** Petals fall on a win of three stars, and also while this holds. */
    public void celebrateWhen(BooleanSupplier condition) {
        isOccasion = condition;
    }

    private boolean isFestive() {
        return model.game().isWon()
                && (model.game().score().stars(model.par()) == Score.MOST_STARS || isOccasion.getAsBoolean());
    }

    @Override
    protected List<PaintedPart> parts() {
        return speech.pieces();
    }

    private void listenToKeys() {
        setFocusTraversalKeysEnabled(false);
        Keys.bindArrows(this, "", direction -> view.arrow(direction, isKeyRepeating));
        Keys.bindArrows(this, "shift ", view::arrowWithShift);
        Keys.bind(this, "TAB", () -> pieceKeys.cycle(1));
        Keys.bind(this, "shift TAB", () -> pieceKeys.cycle(-1));
        // A listener hears of a key before its binding does. A held key is pressed again and again, but released only
        // once.
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                isKeyRepeating = !heldKeys.add(event.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent event) {
                heldKeys.remove(event.getKeyCode());
            }
        });
        DigitKeys.onTyped(this, key -> pieceKeys.type(key, EventQueue.getMostRecentEventTime()));
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                heldKeys.clear();
            }
        });
    }

    private void listenToMouse() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                if (model.preview().isPresent()) {
                    model.endPreview();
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
        g.setColor(ThemeColor.BOARD_BACKGROUND.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        Graphics2D board = (Graphics2D) g.create();
        view.paint(board, getSize(), Themes.paintStyle(text));
        board.dispose();
        paintBadges(g);
        animator.celebrationProgress().ifPresent(progress -> Petals.paint(g, getSize(), progress));
    }

    /** Puts a number on each of these pieces. */
    public void showBadges(Map<Integer, Integer> numbers) {
        badges = numbers;
        repaint();
    }

    private void paintBadges(Graphics2D g) {
        Position shown = model.positionOnShow();
        badges.forEach((piece, number) -> {
            Rectangle2D cell = view.boundsOf(getSize(), shown, piece);
            double radius = Math.max(UIScale.scale(8f), Math.min(UIScale.scale(14f), 0.22 * cell.getWidth()));
            CostBadge.paint(g, cell, radius, number, Themes.paintStyle(text));
        });
    }
}
