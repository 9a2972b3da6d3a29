package hakoiri.solve;

import hakoiri.blocks.BlockersHeuristic;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.DistanceHeuristic;
import hakoiri.blocks.packed.PackedBlocks;
import hakoiri.blocks.quick.BlocksFeatures;
import hakoiri.blocks.tiles.Tiles;
import hakoiri.engine.quick.FeatureSpace;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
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
    public boolean isSymmetric() {
        return PackedBlocks.canFoldMirrors(puzzle);
    }

    @Override
    public PackedPuzzle packInOrder() {
        return PackedBlocks.inOrder(puzzle, from, metric);
    }

    @Override
    public List<HeuristicName> heuristics() {
        List<HeuristicName> suiting =
                new ArrayList<>(List.of(HeuristicName.ZERO, HeuristicName.MISPLACED, HeuristicName.MANHATTAN));
        suiting.add(puzzle.isTiles() ? HeuristicName.CONFLICTS : HeuristicName.BLOCKERS);
        if (tiles().filter(Tiles::suitsPatterns).isPresent()) {
            suiting.add(HeuristicName.PATTERNS);
        }
        return suiting;
    }

    /** In a maze, the way in an empty box would be the true distance, which leaves nothing to search for. */
    @Override
    public HeuristicName heuristicToWatch() {
        return puzzle.isTiles() || puzzle.pieces().size() == 1 ? HeuristicName.MANHATTAN : HeuristicName.BLOCKERS;
    }

    @Override
    public PuzzleHeuristic heuristic(HeuristicName name, SearchControl control) {
        return switch (name) {
            case ZERO -> PuzzleHeuristic.ZERO;
            case MISPLACED -> DistanceHeuristic.misplaced(puzzle);
            case MANHATTAN -> DistanceHeuristic.manhattan(puzzle, metric);
            case CONFLICTS -> tiles().orElseThrow().withConflicts();
            case PATTERNS ->
                tiles().orElseThrow().withPatterns(Runtime.getRuntime().availableProcessors(), control);
            case BLOCKERS -> new BlockersHeuristic(puzzle, metric);
        };
    }

    @Override
    public FeatureSpace features(PackedPuzzle packed) {
        return new BlocksFeatures(puzzle, packed, metric);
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
