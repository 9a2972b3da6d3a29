package hakoiri.ui.window;

import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import java.util.List;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** A menu item that names its key in the window's language. Swing would use the one that Java started in. */
final class WordedMenuItem extends JMenuItem {
    private static final long serialVersionUID = 1;

    private final transient Text text;

    WordedMenuItem(Text text) {
        this.text = text;
    }

    @Override
    public void updateUI() {
        setUI(new FlatMenuItemUI() {
            @Override
            protected FlatMenuItemRenderer createRenderer() {
                return new FlatMenuItemRenderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter) {
                    @Override
                    protected String getTextForAccelerator(KeyStroke key) {
                        return Keys.describe(List.of(key), text);
                    }
                };
            }
        });
    }
}
