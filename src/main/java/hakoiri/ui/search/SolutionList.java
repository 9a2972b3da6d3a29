package hakoiri.ui.search;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.puzzle.MoveSequence;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;

/** The solution as a list of moves in words. */
final class SolutionList {
    private final Text text;
    private final BoardModel board;
    private final SearchModel solver;
    private final Playback playback;
    private final JPanel panel =
            Widgets.panel("insets 6 0 0 0, wrap, fill, hidemode 3", "[0:0, grow, fill]", "[grow, fill][]");
    private final JList<String> moves = new JList<>();
    private final Paragraph astray;
    private Optional<MoveSequence> shown = Optional.empty();

    SolutionList(Text text, BoardModel board, SearchModel solver, Playback playback) {
        this.text = text;
        this.board = board;
        this.solver = solver;
        this.playback = playback;
        astray = ThemeColor.QUIET.foreground(Widgets.styled("medium", new Paragraph(text.get("solution.astray"), 300)));
        astray.setName("astray");
        moves.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        moves.putClientProperty(FlatClientProperties.STYLE, "cellMargins: 3,8,3,8");
        moves.addListSelectionListener(event -> {
            if (moves.getSelectedIndex() >= 0 && moves.getSelectedIndex() != playback.progress()) {
                playback.goTo(moves.getSelectedIndex());
            }
        });
        Keys.release(moves, "SPACE", "ctrl C");
        panel.add(new JScrollPane(Widgets.named("moves", text.get("pane.solution"), moves)), "hmin 0");
        panel.add(astray);
    }

    JComponent panel() {
        return panel;
    }

    JComponent list() {
        return moves;
    }

    void refresh() {
        if (!solver.solution().equals(shown)) {
            shown = solver.solution();
            moves.setListData(shown.map(this::inWords).orElse(new String[0]));
        }
        int progress = playback.progress();
        if (progress < 0) {
            moves.clearSelection();
        } else if (progress != moves.getSelectedIndex()) {
            moves.setSelectedIndex(progress);
            moves.ensureIndexIsVisible(Math.min(progress + 2, moves.getModel().getSize() - 1));
            moves.ensureIndexIsVisible(progress);
        }
        astray.setVisible(shown.isPresent() && progress < 0 && !board.game().isWon());
    }

    /** Row n is the board after n moves. */
    private String[] inWords(MoveSequence line) {
        String[] rows = new String[line.length() + 1];
        rows[0] = text.get("tree.start");
        for (int i = 1; i < rows.length; i++) {
            rows[i] = i + ".  " + text.get(board.puzzle().wording().describe(line.move(i - 1)));
        }
        return rows;
    }
}
