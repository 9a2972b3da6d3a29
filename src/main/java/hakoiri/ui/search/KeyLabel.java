package hakoiri.ui.search;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import hakoiri.puzzle.Position;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Widgets;
import javax.swing.JComponent;
import javax.swing.JLabel;

/** The plain key from which the id of the board on show is made. It stays the same when like pieces change places. */
public final class KeyLabel {
    private final Text text;
    private final BoardModel board;
    private final JLabel label = Widgets.label("");

    public KeyLabel(Text text, BoardModel board) {
        this.text = text;
        this.board = board;
        label.setName("key");
        label.putClientProperty(FlatClientProperties.STYLE, "font: -2 $monospaced.font");
        label.setBorder(new ScaledEmptyBorder(3, 10, 0, 10));
    }

    public JComponent label() {
        return label;
    }

    public void refresh() {
        Position shown = board.positionOnShow();
        // A lone piece has none to be mistaken for, and its key is nothing but empty cells.
        label.setVisible(shown.pieces() > 1);
        label.setText(text.get("tree.key", board.puzzle().ids().keyOf(shown)));
        label.setToolTipText(label.getText() + " · " + text.get("tree.key.tip"));
    }
}
