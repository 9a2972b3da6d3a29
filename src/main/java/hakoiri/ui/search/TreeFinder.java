package hakoiri.ui.search;

import hakoiri.puzzle.Position;
import hakoiri.search.watch.SearchTree;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;

/** Finds a board in the search's tree, selects it, and brings the tree or its list to the front. */
public record TreeFinder(BoardModel board, SearchModel search, Runnable showTree) {
    void revealSolution() {
        goTo(search.goal(), "tree.noSolution");
    }

    void findMyBoard() {
        goTo(numberOf(board.position()), "tree.notMine");
    }

    /** Takes a board's id, or a node's number as in {@code #12}. */
    public void find(String typed) {
        int size = search.tree().map(tree -> tree.nodes().size()).orElse(0);
        if (typed.matches("#[0-9]{1,9}")) {
            int number = Integer.parseInt(typed.substring(1));
            goTo(number < size ? number : SearchTree.NONE, "tree.noSuchId");
        } else {
            goTo(board.puzzle().ids().withId(typed).map(this::numberOf).orElse(SearchTree.NONE), "tree.noSuchId");
        }
    }

    private int numberOf(Position position) {
        return search.tree().map(tree -> tree.find(position)).orElse(SearchTree.NONE);
    }

    private void goTo(int number, String otherwise) {
        if (number == SearchTree.NONE) {
            board.say(Phrase.of(otherwise));
        } else {
            showTree.run();
            search.select(TreeSelection.of(number));
            search.found.send(number);
        }
    }
}
