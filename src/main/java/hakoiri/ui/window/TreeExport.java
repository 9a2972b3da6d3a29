package hakoiri.ui.window;

import hakoiri.level.Level;
import hakoiri.level.LevelTitle;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.TreeWriter;
import hakoiri.store.AtomicFile;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.session.WindowModel;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;

/** Saves the tree that is on show, as {@code hakoiri tree} prints it. */
final class TreeExport {
    private TreeExport() {}

    static void ask(Text text, Dialogs dialogs, WindowModel model, BoardTree shown) {
        // The writer's thread needs a view of the tree to itself.
        BoardTree tree = new BoardTree(shown.space(), shown.nodes());
        List<Integer> counts = tree.nodes().nodesPerDepth();
        int deepest = counts.size() - 1;
        SpinnerNumberModel depth =
                new SpinnerNumberModel(Math.min(deepest, TreeWriter.readableDepth(counts)), 0, deepest, 1);
        JSpinner spinner = new JSpinner(depth);
        JComboBox<TreeWriter.Format> format = Widgets.choice(
                List.of(TreeWriter.Format.values()),
                value -> text.get(value == TreeWriter.Format.DOT ? "export.dot" : "export.text"));
        JLabel size = ThemeColor.QUIET.foreground(Widgets.label(""));
        Runnable count = () -> size.setText(text.get(
                "export.size",
                counts.stream()
                        .limit(depth.getNumber().intValue() + 1L)
                        .mapToLong(Integer::longValue)
                        .sum()));
        depth.addChangeListener(event -> count.run());
        count.run();
        format.setName("format");
        JPanel form = Widgets.panel("insets 14, wrap 2", "[][240::, fill]", "");
        form.add(Widgets.labelFor(spinner, text.get("export.depth")));
        form.add(spinner, "split 2, w 80!");
        form.add(size);
        form.add(Widgets.labelFor(format, text.get("export.format")));
        form.add(format);
        Level level = model.level().board().game().level();
        String title = text.get(LevelTitle.of(level));
        ModalDialog modal = dialogs.modal("export");
        modal.defaultButton("saveAs", () -> {
            modal.close();
            TreeWriter.Format chosen = Widgets.chosen(format);
            int maxDepth = depth.getNumber().intValue();
            // DOT is for programs, so it is the same in every language: English, under the level's own title.
            boolean isDot = chosen == TreeWriter.Format.DOT;
            AtomicFile.Content content = out -> new TreeWriter(tree, isDot ? new Text(Language.ENGLISH) : text, out)
                    .write(isDot ? level.title() : title, maxDepth, chosen);
            dialogs.askToSave(title + " tree", isDot ? ".dot" : ".txt").ifPresent(file -> write(file, content, model));
        });
        modal.closeButton("cancel");
        modal.show(form);
    }

    private static void write(Path file, AtomicFile.Content content, WindowModel model) {
        model.level().board().say(Phrase.of("said.saving", file.toString()));
        model.exports()
                .write(
                        file,
                        content,
                        trouble -> trouble.ifPresentOrElse(
                                reason -> model.warn(Phrase.of("export.failed", file.toString(), reason)),
                                () -> model.level().board().say(Phrase.of("said.saved", file.toString()))));
    }
}
