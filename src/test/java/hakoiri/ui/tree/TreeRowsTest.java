package hakoiri.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.search.watch.Pacer;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.solve.tree.BoardTree;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TreeRowsTest {
    @Test
    void aLaterMomentWorksOutOnlyTheRowsThatHaveChanged() {
        Solver solver = Boards.recording(Boards.shipped("hakoiri_musume").problem(), Algorithm.BFS, true);
        BoardSpace space = solver.space();
        Pacer pacer = new Pacer();
        SearchMonitor<PackedBoard> monitor = solver.monitor().pacedBy(pacer);
        pacer.runTo(1);
        CompletableFuture<SearchResult> search = CompletableFuture.supplyAsync(solver::solve);
        Await.until("the first step", pacer::isPaused);
        BoardTree first = new BoardTree(space, monitor.snapshot().orElseThrow().tree());
        TreeRows rows = new TreeRows(first);
        BoardTree.Item child = first.item(1);
        rows.setOpen(child, true);
        List<BoardTree.Item> belowRoot = rows.rowsBelow(first.root());
        assertThat(rows.rowsBelow(child)).isEmpty();

        pacer.run();
        assertThat(search.join().found()).isPresent();
        BoardTree later = first.at(monitor.snapshot().orElseThrow().tree());
        rows.show(later);
        assertThat(rows.rowsBelow(later.root())).isSameAs(belowRoot);
        assertThat(rows.rowsBelow(child))
                .isNotEmpty()
                .isEqualTo(later.children(child).toList());
    }
}
