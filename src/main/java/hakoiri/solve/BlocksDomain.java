package hakoiri.solve;

import hakoiri.blocks.BlocksHeuristic;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.packed.PackedBlocks;
import hakoiri.blocks.quick.BlocksFeatures;
import hakoiri.blocks.tiles.Tiles;
import hakoiri.engine.quick.FeatureSpace;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.Heuristic;
import hakoiri.text.Phrase;
import java.util.Optional;

/** Sliding blocks, as the searches see them. */
record BlocksDomain(BlocksPuzzle puzzle, Position from, Metric metric) implements Domain {
    @Override
    public PackedPuzzle pack() {
        return PackedBlocks.of(puzzle, from, metric, false);
    }

    @Override
    public PackedPuzzle packFolded() {
        return PackedBlocks.of(puzzle, from, metric, true);
    }

    @Override
    public PackedPuzzle packInOrder() {
        return PackedBlocks.inOrder(puzzle, from, metric);
    }

    @Override
    public Heuristic<Position> heuristic() {
        Optional<Tiles> tiles = tiles();
        return tiles.isPresent() ? tiles.get()::estimate : new BlocksHeuristic(puzzle, metric)::applyAsInt;
    }

    @Override
    public FeatureSpace features(PackedPuzzle packed) {
        return new BlocksFeatures(puzzle, packed);
    }

    @Override
    public Optional<Tiles> tiles() {
        return Tiles.of(puzzle);
    }

    @Override
    public Optional<Phrase> whyUnsolvable() {
        return tiles().flatMap(tiles -> tiles.whyUnsolvable(from));
    }

    @Override
    public boolean isKnownToExceed(long boards) {
        return tiles().filter(tiles -> tiles.reachableBoards() > boards).isPresent();
    }
}
