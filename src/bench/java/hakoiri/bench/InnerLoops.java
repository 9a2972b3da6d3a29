package hakoiri.bench;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.PackedSpace;
import hakoiri.engine.Successors;
import hakoiri.formats.LevelArgument;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.text.InputError;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The two loops in which a search spends its time: making a board's successors, and looking a board up. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(InnerLoops.BOARDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class InnerLoops {
    static final int BOARDS = 10_000;

    @Param({"hakoiri_musume", "familia"})
    public String level = "";

    private Expander expander;
    private Successors successors;
    private BoardTable boards;

    @Setup
    public void gatherBoards() throws InputError {
        PackedSpace space = Domain.of(LevelArgument.resolve(level, System.in)
                        .get(0)
                        .read()
                        .level()
                        .problem())
                .packFolded();

        expander = space.newExpander();
        successors = new Successors(space.width());
        boards = new BoardTable(space.width(), new SearchControl());
        boards.add(space.start(), 0);
        for (int board = 0; boards.size() < BOARDS; board++) {
            successors.clear();
            expander.expand(boards.page(board), boards.offset(board), Expander.NO_MARKS, 0, successors);
            for (int i = 0; i < successors.size(); i++) {
                boards.add(successors.words(), successors.offset(i));
            }
        }
    }

    @Benchmark
    public int expand() {
        int made = 0;
        for (int board = 0; board < BOARDS; board++) {
            successors.clear();
            expander.expand(boards.page(board), boards.offset(board), Expander.NO_MARKS, 0, successors);
            made += successors.size();
        }
        return made;
    }

    @Benchmark
    public int lookUp() {
        int sum = 0;
        for (int board = 0; board < BOARDS; board++) {
            sum += boards.find(boards.page(board), boards.offset(board));
        }
        return sum;
    }
}
