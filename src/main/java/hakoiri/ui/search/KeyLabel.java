package hakoiri.ui.search;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import hakoiri.puzzle.Position;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Paragraph;
import javax.swing.JComponent;

/** The plain key from which the id of the previewed board is made. It stays the same when like pieces change places. */
public final class KeyLabel {
    /** The key of a huge board would fill the column. */
    private static final int LONGEST_SHOWN = 64;

    private final Text text;
    private final BoardModel board;
    private final Paragraph label = new Paragraph("", 260);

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
        label.setVisible(board.preview().isPresent() && shown.pieces() > 1);
        String key = board.puzzle().ids().keyOf(shown);
        label.say(text.get("tree.key", key.length() > LONGEST_SHOWN ? key.substring(0, LONGEST_SHOWN) + "…" : key));
        label.setToolTipText(text.get("tree.key.tip"));
    }
}
