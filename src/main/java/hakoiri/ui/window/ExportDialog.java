package hakoiri.ui.window;

import hakoiri.draw.export.PictureFormat;
import hakoiri.draw.export.Subject;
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
import java.util.Locale;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;

/** Asks what to export, in which format and where to. A tree can be text too, as {@code hakoiri tree} prints it. */
final class ExportDialog {
    private enum FileType {
        PNG,
        SVG,
        TEXT,
        DOT;

        boolean isPicture() {
            return this == PNG || this == SVG;
        }
    }

    private final Text text;
    private final Dialogs dialogs;
    private final WindowModel model;
    private final PictureExport pictures;
    private final JPanel form = Widgets.panel("insets 14, wrap 2", "[]14[280::, fill]", "");
    private final JComboBox<FileType> format;
    private final JSpinner depth = new JSpinner();
    private final JLabel depthLabel;
    private final JLabel size = ThemeColor.QUIET.foreground(Widgets.label(""));
    private final List<Integer> boardsAtDepth;
    private Subject subject = Subject.BOARD;

    ExportDialog(Text text, Dialogs dialogs, WindowModel model, PictureExport pictures) {
        this.text = text;
        this.dialogs = dialogs;
        this.model = model;
        this.pictures = pictures;
        boardsAtDepth = model.level()
                .search()
                .tree()
                .map(tree -> tree.nodes().nodesPerDepth())
                .orElse(List.of(1));
        int deepest = boardsAtDepth.size() - 1;
        depth.setModel(
                new SpinnerNumberModel(Math.min(deepest, TreeWriter.readableDepth(boardsAtDepth)), 0, deepest, 1));
        depthLabel = Widgets.labelFor(depth, text.get("export.depth"));
        format = Widgets.choice(
                List.of(FileType.PNG, FileType.SVG),
                value -> text.get("export." + value.name().toLowerCase(Locale.ROOT)));
        format.setName("format");
    }

    void show() {
        addSubjects();
        form.add(Widgets.labelFor(format, text.get("export.format")), "gaptop 8");
        form.add(format);
        form.add(depthLabel);
        form.add(depth, "split 2, w 80!");
        form.add(size);
        format.addActionListener(event -> refresh());
        depth.addChangeListener(event -> refresh());
        refresh();
        ModalDialog modal = dialogs.modal("export");
        modal.defaultButton("saveAs", () -> {
            modal.close();
            save(Widgets.chosen(format));
        });
        modal.closeButton("cancel");
        modal.show(form);
    }

    private void addSubjects() {
        ButtonGroup group = new ButtonGroup();
        form.add(Widgets.label(text.get("export.what")), "spany " + Subject.values().length + ", top, gaptop 2");
        for (Subject each : Subject.values()) {
            boolean isReady = pictures.pictureOf(each).isPresent();
            Phrase missing = Phrase.of(each == Subject.MAP ? "picture.needsMap" : "picture.needsSearch", each.phrase());
            JRadioButton choice = new JRadioButton(text.get(isReady ? each.phrase() : missing));
            choice.setName("picture." + each.name().toLowerCase(Locale.ROOT));
            choice.setEnabled(isReady);
            choice.addItemListener(event -> {
                if (choice.isSelected()) {
                    choose(each);
                }
            });
            group.add(choice);
            // The board comes first, and stays chosen if what is on show has no picture yet.
            if (each == Subject.BOARD || (isReady && each == pictures.subjectOnShow())) {
                choice.setSelected(true);
            }
            form.add(choice);
        }
    }

    private void choose(Subject chosen) {
        subject = chosen;
        for (FileType ofText : List.of(FileType.TEXT, FileType.DOT)) {
            format.removeItem(ofText);
            if (chosen == Subject.TREE) {
                format.addItem(ofText);
            }
        }
    }

    private void refresh() {
        List.of(depthLabel, depth, size)
                .forEach(control -> control.setVisible(!Widgets.chosen(format).isPicture()));
        size.setText(text.get(
                "export.size",
                boardsAtDepth.stream()
                        .limit((int) depth.getValue() + 1L)
                        .mapToLong(Integer::longValue)
                        .sum()));
    }

    private void save(FileType chosen) {
        Level level = model.level().board().game().level();
        String title = text.get(LevelTitle.of(level));
        String name = title + " " + text.get(subject.phrase());
        if (chosen.isPicture()) {
            PictureFormat usual = chosen == FileType.PNG ? PictureFormat.PNG : PictureFormat.SVG;
            // An extension that the user typed wins, so that no file claims to be what it is not.
            pictures.pictureOf(subject)
                    .ifPresent(picture -> dialogs.askToSave(name, usual.extension())
                            .ifPresent(file -> write(
                                    file,
                                    out -> PictureFormat.of(file).orElse(usual).write(picture, out),
                                    picture.note())));
            return;
        }
        // The writer's thread needs a view of the tree to itself.
        BoardTree shown = model.level().search().tree().orElseThrow();
        BoardTree tree = new BoardTree(shown.space(), shown.nodes());
        int maxDepth = (int) depth.getValue();
        // DOT is for programs, so it is the same in every language: English, under the level's own title.
        boolean isDot = chosen == FileType.DOT;
        AtomicFile.Content content = out -> new TreeWriter(tree, isDot ? new Text(Language.ENGLISH) : text, out)
                .write(isDot ? level.title() : title, maxDepth, isDot ? TreeWriter.Syntax.DOT : TreeWriter.Syntax.TEXT);
        dialogs.askToSave(name, isDot ? ".dot" : ".txt")
                .ifPresent(file -> write(file, content.encoded(), Optional.empty()));
    }

    /** Another level may be open by the time that the file is written. */
    private void write(Path file, AtomicFile.Bytes content, Optional<Phrase> note) {
        String name = file.toString();
        Phrase saved = note.map(cut -> Phrase.of("picture.saved", name, cut)).orElse(Phrase.of("said.saved", name));
        model.level().board().say(Phrase.of("said.saving", name));
        model.exports()
                .write(
                        file,
                        content,
                        trouble -> trouble.ifPresentOrElse(
                                reason -> model.warn(Phrase.of("export.failed", name, reason)),
                                () -> model.level().board().say(saved)));
    }
}
