package hakoiri.ui.window;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ResponsiveRow;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.session.WindowModel;
import hakoiri.ui.settings.Pane;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;

/** The row under the menus: the three tabs, and the game's buttons or, in the Solver tab, its views. */
final class TopBar {
    private final Text text;
    private final WindowModel model;
    private final Menus menus;
    private final JToolBar tools;
    private final JToolBar tabs;
    private final Map<JToggleButton, BooleanSupplier> selections = new HashMap<>();
    private final List<JComponent> ofGame = new ArrayList<>();
    private final List<JComponent> ofSolver = new ArrayList<>();

    TopBar(Text text, WindowModel model, Menus menus) {
        this.text = text;
        this.model = model;
        this.menus = menus;
        tools = Widgets.named("toolbar", text.get("toolbar.name"), new JToolBar());
        tabs = Widgets.named("panes", text.get("toolbar.tabs"), new JToolBar());
        tools.add(button("levels"));
        tools.addSeparator();
        ofGame.addAll(List.of(button("restart"), button("undo"), button("redo"), button("hint")));
        ofGame.forEach(tools::add);
        tabs.add(tab("board", menus.get("solverTab"), () -> model.show(Pane.BOARD), () -> model.pane() == Pane.BOARD));
        tabs.add(tabOf(Pane.REVIEW));
        tabs.add(tab(
                "solver",
                menus.get("solverTab"),
                model::showSolver,
                () -> model.pane().isInSolver()));
        model.level().changed.then(this::refresh);
    }

    JComponent panel() {
        return new ResponsiveRow(tools, tabs);
    }

    private void refresh() {
        boolean isInSolver = model.pane().isInSolver();
        if (isInSolver && ofSolver.isEmpty()) {
            Stream.of(Pane.values()).filter(Pane::isInSolver).map(this::tabOf).forEach(ofSolver::add);
            ofSolver.addAll(List.of(new JToolBar.Separator(), button("solve"), button("stop")));
            ofSolver.forEach(tools::add);
        }
        ofGame.forEach(control -> control.setVisible(!isInSolver));
        ofSolver.forEach(control -> control.setVisible(isInSolver));
        selections.forEach((tab, isShown) -> tab.setSelected(isShown.getAsBoolean()));
    }

    private JButton button(String id) {
        JButton button = Widgets.button(menus.get(id), text.get("toolbar." + id), text);
        button.setFocusable(false);
        return button;
    }

    private JToggleButton tabOf(Pane pane) {
        return tab(pane.id(), menus.get("show." + pane.id()), () -> model.show(pane), () -> model.pane() == pane);
    }

    /** The action is the one whose keys its tooltip names. */
    private JToggleButton tab(String id, UserAction keyed, Runnable show, BooleanSupplier isShown) {
        String name = text.get("pane." + id);
        JToggleButton tab = Widgets.named("pane." + id, name, new JToggleButton(name));
        tab.setFocusable(false);
        tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
        tab.setMargin(new Insets(4, 7, 4, 7));
        tab.setToolTipText(name + " (" + Keys.describe(keyed.keys(), text) + ")");
        tab.addActionListener(event -> {
            show.run();
            refresh();
        });
        selections.put(tab, isShown);
        return tab;
    }
}
