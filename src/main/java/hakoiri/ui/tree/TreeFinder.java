package hakoiri.ui.tree;

import hakoiri.puzzle.Position;
import hakoiri.search.watch.SearchTree;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Pane;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.TreeSelection;
import hakoiri.ui.session.WindowModel;

/** Finds a board in the search's tree, selects it, and brings the tree or its list to the front. */
public record TreeFinder(WindowModel model) {
    public void revealSolution() {
        goTo(search().goal(), "tree.noSolution");
    }

    public void findMyBoard() {
        goTo(numberOf(board().position()), "tree.notMine");
    }

    /** Takes a board's id, or a node's number as in {@code #12}. */
    void find(String typed) {
        int size = search().tree().map(tree -> tree.nodes().size()).orElse(0);
        if (typed.matches("#[0-9]{1,9}")) {
            int number = Integer.parseInt(typed.substring(1));
            goTo(number < size ? number : SearchTree.NONE, "tree.noSuchId");
        } else {
            goTo(board().puzzle().ids().withId(typed).map(this::numberOf).orElse(SearchTree.NONE), "tree.noSuchId");
        }
    }

    private int numberOf(Position position) {
        return search().tree().map(tree -> tree.find(position)).orElse(SearchTree.NONE);
    }

    private void goTo(int number, String otherwise) {
        if (number == SearchTree.NONE) {
            board().say(Phrase.of(otherwise));
        } else {
            model.show(model.pane() == Pane.LIST ? Pane.LIST : Pane.TREE);
            search().select(TreeSelection.of(number));
            search().found.send(number);
        }
    }

    private SearchModel search() {
        return model.level().search();
    }

    private BoardModel board() {
        return model.level().board();
    }
}
