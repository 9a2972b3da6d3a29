package hakoiri.answers.grids;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A lock is always drawn as its digits. */
record LockLegend(Puzzle lock) implements Legend {
    @Override
    public List<String> draw(Position board) {
        return lock.grid(board).cells();
    }

    @Override
    public Set<String> symbols() {
        return lock.gridSymbols();
    }

    @Override
    public String empty() {
        return "";
    }

    @Override
    public boolean hasAllPieces(List<String> cells) {
        return symbols().containsAll(cells);
    }

    @Override
    public Optional<Position> read(List<String> cells) {
        return hasAllPieces(cells)
                ? Optional.of(
                        Position.of(cells.stream().mapToInt(Integer::parseInt).toArray()))
                : Optional.empty();
    }

    @Override
    public boolean showsGoal(Puzzle aim, List<String> cells) {
        return read(cells).filter(aim::isWon).isPresent();
    }

    @Override
    public List<Integer> movers(Position board, List<String> cells) {
        List<String> before = draw(board);
        return IntStream.range(0, cells.size())
                .filter(wheel -> !before.get(wheel).equals(cells.get(wheel)))
                .boxed()
                .toList();
    }
}
