package hakoiri.engine.quick;

import hakoiri.engine.BoardTable;
import hakoiri.engine.IntList;
import hakoiri.search.limits.SearchControl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The visited boards with their parent links, for searches that do not go layer by layer. */
final class ParentTable {
    private final BoardTable boards;
    private final IntList parents = new IntList();
    private final IntList depths = new IntList();

    ParentTable(long[] start, SearchControl control) {
        boards = new BoardTable(start.length, control);
        boards.add(start, 0);
        parents.add(BoardTable.ABSENT);
        depths.add(0);
    }

    BoardTable boards() {
        return boards;
    }

    int depthOf(int board) {
        return depths.get(board);
    }

    /** Adds a child and returns its number, or {@link BoardTable#ABSENT} if the board was known. */
    int add(long[] words, int at, int parent) {
        if (!boards.add(words, at)) {
            return BoardTable.ABSENT;
        }
        parents.add(parent);
        depths.add(depthOf(parent) + 1);
        return boards.size() - 1;
    }

    List<long[]> pathTo(int board) {
        List<long[]> path = new ArrayList<>();
        for (int above = board; above != BoardTable.ABSENT; above = parents.get(above)) {
            path.add(boards.copyOf(above));
        }
        Collections.reverse(path);
        return path;
    }
}
