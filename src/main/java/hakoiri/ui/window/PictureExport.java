package hakoiri.ui.window;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.export.Bitmaps;
import hakoiri.draw.export.BoardPicture;
import hakoiri.draw.export.Picture;
import hakoiri.draw.export.SolutionPicture;
import hakoiri.draw.export.Subject;
import hakoiri.draw.export.TreePicture;
import hakoiri.draw.painters.Painters;
import hakoiri.level.LevelTitle;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchRun;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.util.Optional;
import java.util.function.BiFunction;

/** Makes pictures of what the window shows, and copies them. The drawing is done in the background. */
final class PictureExport {
    private final Text text;
    private final WindowModel model;
    private final OpenLevel level;
    private final BiFunction<String, PaintStyle, Optional<Picture>> map;

    /** The map's picture comes from its view, which knows what is lit on it. */
    PictureExport(Text text, WindowModel model, BiFunction<String, PaintStyle, Optional<Picture>> map) {
        this.text = text;
        this.model = model;
        this.map = map;
        level = model.level();
    }

    Subject subjectOnShow() {
        return switch (model.pane()) {
            case SOLUTION -> Subject.SOLUTION;
            case TREE -> Subject.TREE;
            case MAP -> Subject.MAP;
            default -> Subject.BOARD;
        };
    }

    /** Copies the moves of the solution or the picture of the tree or the map, and returns whether one was on show. */
    boolean copyWhatIsOnShow() {
        Subject subject = subjectOnShow();
        if (subject == Subject.SOLUTION) {
            level.search().solution().ifPresent(this::copyMoves);
            return level.search().solution().isPresent();
        }
        Optional<Picture> picture = subject == Subject.BOARD ? Optional.empty() : pictureOf(subject);
        picture.ifPresent(this::copy);
        return picture.isPresent();
    }

    private void copyMoves(MoveSequence solution) {
        StringBuilder moves = new StringBuilder(title() + "\n" + text.get(verdict()) + "\n\n");
        for (int i = 0; i < solution.length(); i++) {
            moves.append(i + 1)
                    .append(". ")
                    .append(text.get(level.board().puzzle().wording().describe(solution.move(i))))
                    .append('\n');
        }
        putOnClipboard(new StringSelection(moves.toString()), Phrase.of("picture.copiedMoves"));
    }

    private void copy(Picture picture) {
        Phrase copied =
                picture.note().map(cut -> Phrase.of("picture.copiedCut", cut)).orElse(Phrase.of("picture.copied"));
        say(Phrase.of("picture.drawing"));
        model.exports()
                .copying()
                .start(
                        new SearchControl(),
                        () -> Bitmaps.of(picture),
                        image -> putOnClipboard(new ImageSelection(image), copied),
                        fault -> say(BackgroundJob.describe(fault)));
    }

    private void putOnClipboard(Transferable contents, Phrase message) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(contents, null);
        say(message);
    }

    /** Each picture gets a painter of its own, since it is painted on another thread. */
    Optional<Picture> pictureOf(Subject subject) {
        BoardModel board = level.board();
        SearchModel search = level.search();
        PuzzlePainter painter = Painters.of(board.puzzle());
        PaintStyle style =
                PaintStyle.forExport(text).withPlainLetters(model.preferences().hasPlainLetters());
        return switch (subject) {
            case BOARD ->
                Optional.of(new BoardPicture(
                        title(), board.puzzle().wording().describeAim(), board.positionOnShow(), painter, style));
            case SOLUTION ->
                search.solution()
                        .map(solution ->
                                new SolutionPicture(title(), verdict(), board.puzzle(), solution, painter, style));
            case TREE ->
                search.tree()
                        .map(tree -> new TreePicture(
                                title(),
                                tree,
                                search.snapshot().orElseThrow(),
                                search.run().map(SearchRun::plan).orElseThrow(),
                                painter,
                                style,
                                model.preferences().showsAllRepeats()));
            case MAP -> map.apply(title(), style);
        };
    }

    private String title() {
        return text.get(LevelTitle.of(level.board().game().level()));
    }

    private Phrase verdict() {
        return level.search().run().flatMap(SearchRun::verdict).orElseThrow();
    }

    /** Another level may be open by the time that a picture is done. */
    private void say(Phrase message) {
        model.level().board().say(message);
    }

    /** Java has a {@link StringSelection}, but nothing like it for an image. */
    private record ImageSelection(Image image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.imageFlavor.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return image;
        }
    }
}
