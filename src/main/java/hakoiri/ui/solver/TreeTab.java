package hakoiri.ui.solver;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.play.BoardTree;
import hakoiri.play.Turn;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.search.SearchSnapshot;
import hakoiri.search.SearchTree;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.model.BoardModel;
import hakoiri.ui.model.SearchModel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.JViewport;

/** The search's own tree of visited boards, to watch as it grows and to walk through. */
public final class TreeTab {

    private final BoardModel board;
    private final SearchModel solver;
    private final JPanel panel =
            Widgets.panel("insets 4 0 0 0, wrap, fill, gapy 4", "[0:0, grow, fill]", "[][grow, fill][][]");
    private final TreeList tree;
    private final JTextField idField = new JTextField();
    private final JButton pause;
    private final Icon resumeIcon = ActionIcon.PLAY.icon();
    private final Icon pauseIcon = ActionIcon.PAUSE.icon();
    private final List<UserAction> ownActions;
    private Optional<MoveSequence> markedSolution = Optional.empty();

    TreeTab(Text text, BoardModel board, SearchModel solver, SolverActions actions) {

        this.board = board;
        this.solver = solver;
        tree = new TreeList(text, this::preview);
        pause = Widgets.button(actions.pauseSearch(), "", text);
        UserAction reveal = new UserAction(text, "reveal.short", this::revealSolution)
                .when(() -> solver.solution().isPresent() && tree.rows().isPresent());
        UserAction findMine = new UserAction(text, "findMine.short", this::findMyBoard)
                .when(() -> tree.rows().isPresent());
        UserAction playHere = new UserAction(text, "playHere.short", this::playFromHere)
                .when(() -> tree.selected().isPresent());
        ownActions = List.of(reveal, findMine, playHere);
        JScrollPane scroller = Widgets.scrolling(tree.list());
        // Scrolling changes the indents, so old rows cannot just be shifted.
        scroller.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        idField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text.get("tree.id"));
        idField.addActionListener(event -> findId());
        Keys.bind(idField, "SPACE", () -> {});

        panel.add(pause, "split 3, growx 0");
        panel.add(Widgets.button(actions.stepBoard(), text.get("tree.oneBoard"), text), "growx, wmin 0");
        panel.add(Widgets.button(actions.stepDepth(), text.get("tree.oneDepth"), text), "growx, wmin 0");
        panel.add(scroller, "hmin 0");
        panel.add(Widgets.named("id", text.get("tree.id"), idField), "split 2, sg half, growx, w 0:100:");
        panel.add(Widgets.button(reveal), "sg half, growx, w 0:100:");
        panel.add(Widgets.button(findMine), "split 2, sg half, growx, w 0:100:");
        panel.add(Widgets.button(playHere), "sg half, growx, w 0:100:");
    }

    JComponent panel() {
        return panel;
    }

    JComponent list() {
        return tree.list();
    }

    void refresh() {
        Optional<BoardTree> before = tree.rows().map(TreeRows::tree);
        tree.show(solver.tree());
        if (!solver.solution().equals(markedSolution)) {
            markedSolution = solver.solution();
            tree.rows()
                    .ifPresent(rows -> rows.setSolution(markedSolution
                            .map(line -> rows.tree().find(line.after(line.length())))
                            .orElse(SearchTree.NONE)));
        }
        if (solver.isPaused() && !before.equals(solver.tree())) {
            followSearch();
        }
        pause.setIcon(solver.isPaused() ? resumeIcon : pauseIcon);
        ownActions.forEach(UserAction::refresh);
    }

    /** Shows the board at which a paused search stands, with what it leads to. */
    private void followSearch() {
        solver.snapshot()
                .flatMap(SearchSnapshot::last)
                .filter(step -> step.node().number()
                        < solver.tree().orElseThrow().nodes().size())
                .ifPresent(step -> {
                    tree.goTo((int) step.node().number());
                    tree.selected().ifPresent(node -> tree.setOpen(node, true));
                });
    }

    private void preview(BoardTree.Item node) {
        String id = board.puzzle().idOf(node.position());
        board.showPreview(new BoardModel.Preview(node.position(), Phrase.of("tree.row", node.depth(), id)));
        ownActions.forEach(UserAction::refresh);
    }

    public void revealSolution() {
        goTo(
                tree.rows()
                        .map(TreeRows::endOfSolution)
                        .orElse(OptionalInt.empty())
                        .orElse(SearchTree.NONE),
                "tree.noSolution");
    }

    public void findMyBoard() {
        goTo(numberOf(board.position()), "tree.notMine");
    }

    public void askForId() {
        idField.requestFocusInWindow();
        idField.selectAll();
    }

    private void findId() {
        goTo(
                board.puzzle()
                        .withId(idField.getText().strip())
                        .map(this::numberOf)
                        .orElse(SearchTree.NONE),
                "tree.noSuchId");
    }

    private int numberOf(Position position) {
        return tree.rows().map(rows -> rows.tree().find(position)).orElse(SearchTree.NONE);
    }

    private void goTo(int number, String otherwise) {
        if (number == SearchTree.NONE) {
            board.say(Phrase.of(otherwise));
        } else {
            tree.goTo(number);
            tree.list().requestFocusInWindow();
        }
    }

    /** A board that was met again is reached by the way that first led to it. */
    public void playFromHere() {
        tree.selected().ifPresent(node -> {
            MoveSequence line = tree.rows().orElseThrow().tree().movesTo(node.number());
            Turn jump = solver.run().orElseThrow().request().jump(line.steps());
            if (line.after(line.length()).equals(board.position())) {
                board.endPreview();
            } else {
                board.playWithSolver(jump);
            }
            board.focusWanted.send(board);
        });
    }
}
