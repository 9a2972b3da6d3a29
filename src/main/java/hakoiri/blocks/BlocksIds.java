package hakoiri.blocks;

import hakoiri.puzzle.BoardIds;
import hakoiri.puzzle.Position;
import java.util.Optional;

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
}
