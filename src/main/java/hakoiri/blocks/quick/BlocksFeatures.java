package hakoiri.blocks.quick;

import hakoiri.blocks.BlockersHeuristic;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Goal;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Piece;
import hakoiri.engine.quick.Effort;
import hakoiri.engine.quick.FeatureSpace;
import hakoiri.engine.quick.ResumableSearch;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.packed.PackedPuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The features of sliding blocks: a fact is a kind of piece at a cell, and the context is where the pieces that must move are. */
public final class BlocksFeatures implements FeatureSpace {
    private static final int MOST_CELLS_OF_SMALL_BOX = 64;

    private final BlocksPuzzle puzzle;
    private final PackedPuzzle packed;
    private final Metric metric;
    private final BlocksTraits traits;
    private final Kinds kinds;
    private final Box box;

    private final List<GoalPiece> goalPieces = new ArrayList<>();

    public BlocksFeatures(BlocksPuzzle puzzle, PackedPuzzle packed, Metric metric) {
        this.metric = metric;
        this.puzzle = puzzle;
        this.packed = packed;
        kinds = new Kinds(puzzle);
        box = puzzle.box();
        for (int i = 0; i < puzzle.pieces().size(); i++) {
            Piece piece = puzzle.pieces().get(i);
            if (piece.goal() != null && puzzle.isUnique(i)) {
                goalPieces.add(new GoalPiece(i, stepsTo(piece, List.of(piece.goal()))));
            } else if (piece.isMaiden() && !puzzle.hasGoal()) {
                goalPieces.add(new GoalPiece(i, stepsTo(piece, box.anchorsAtDoors(piece))));
            }
        }
        traits = new BlocksTraits(puzzle, kinds, goalPieces);
    }

    /** A piece that cannot get there at all counts as 0 steps away. */
    private int[] stepsTo(Piece piece, List<Cell> ends) {
        int[] steps = BlockersHeuristic.movesAlone(box, piece, ends, Metric.STEPS);
        Arrays.setAll(steps, cell -> Math.max(0, steps[cell]));
        return steps;
    }

    @Override
    public int estimate(long[] words, int at) {
        return stepsLeft(packed.unpack(words, at));
    }

    private int stepsLeft(Position position) {
        int steps = 0;
        for (GoalPiece goalPiece : goalPieces) {
            steps += goalPiece.steps()[cellOf(position, goalPiece.piece())];
        }
        for (Goal goal : puzzle.goalsByShape() ? puzzle.goals() : List.<Goal>of()) {
            steps += goal.isMet(position) ? 0 : 1;
        }
        return steps;
    }

    @Override
    public long coarseClassOf(long[] words, int at) {
        return traits.hashOfLargePieces(packed.unpack(words, at));
    }

    @Override
    public int factCount() {
        return kinds.count() * box.area();
    }

    @Override
    public Features featuresOf(long[] words, int at) {
        Position position = packed.unpack(words, at);
        int[] facts = new int[position.pieces()];
        for (int piece = 0; piece < facts.length; piece++) {
            facts[piece] = kinds.of(piece) * box.area() + cellOf(position, piece);
        }
        Arrays.sort(facts);
        // Several goals have too many arrangements to tell apart, so their total distance stands for them.
        int context =
                goalPieces.size() == 1 ? cellOf(position, goalPieces.get(0).piece()) : stepsLeft(position);
        return new Features(context, facts);
    }

    @Override
    public int traitCount() {
        return traits.count();
    }

    @Override
    public int traitsOf(long[] words, int at, long[] hashes) {
        Position position = packed.unpack(words, at);
        int estimate = stepsLeft(position);
        traits.fill(position, estimate, hashes);
        return estimate;
    }

    @Override
    public List<long[]> withoutNeedlessActions(List<long[]> solution, Effort effort) {
        return new ActionElimination(puzzle, packed, metric, goalPieces, effort).shorten(solution);
    }

    /** In a small box the empty cells are never far away, and the general searches do as well as pushes. */
    @Override
    public Optional<ResumableSearch> domainSearch(Effort effort, long seed) {
        long openCells =
                box.cells().stream().filter(cell -> box.at(cell).isOpen()).count();
        return openCells > MOST_CELLS_OF_SMALL_BOX ? pushSearch(effort, seed) : Optional.empty();
    }

    /** Pushes need one piece whose way they can clear. */
    Optional<ResumableSearch> pushSearch(Effort effort, long seed) {
        return goalPieces.size() == 1 && !puzzle.goalsByShape()
                ? Optional.of(new PushGoExplore(puzzle, packed, goalPieces.get(0), effort, seed))
                : Optional.empty();
    }

    private int cellOf(Position position, int piece) {
        return box.indexOf(puzzle.anchorOf(position, piece));
    }
}
