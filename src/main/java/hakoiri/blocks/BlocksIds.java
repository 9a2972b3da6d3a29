package hakoiri.blocks;

import hakoiri.puzzle.BoardIds;
import hakoiri.puzzle.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The id of a board of blocks is its {@link PermutationRank}. */
record BlocksIds(BlocksPuzzle puzzle) implements BoardIds {
    @Override
    public String idOf(Position position) {
        return new PermutationRank(puzzle).idOf(position);
    }

    @Override
    public Optional<Position> withId(String id) {
        return new PermutationRank(puzzle).withId(id);
    }

    /** A kind has the name of its first piece, unless that would not tell it from another kind. */
    @Override
    public String keyOf(Position position) {
        Kinds kinds = new Kinds(puzzle);
        List<String> names = IntStream.range(0, kinds.count())
                .mapToObj(kind -> kinds.sample(kind).name())
                .toList();
        boolean isDistinct = Set.copyOf(names).size() == names.size();
        Box box = puzzle.box();
        String[] cells = box.cells().stream()
                .map(cell -> box.at(cell).isOpen() ? "." : "#")
                .toArray(String[]::new);
        for (int piece = 0; piece < position.pieces(); piece++) {
            for (Cell cell : puzzle.cellsOf(position, piece)) {
                cells[box.indexOf(cell)] =
                        isDistinct ? names.get(kinds.of(piece)) : Integer.toString(kinds.of(piece) + 1);
            }
        }
        String gap = Stream.of(cells).allMatch(cell -> cell.length() == 1) ? "" : ",";
        return IntStream.range(0, box.rows())
                .mapToObj(row ->
                        String.join(gap, Arrays.copyOfRange(cells, row * box.columns(), (row + 1) * box.columns())))
                .collect(Collectors.joining("/"));
    }
}
