package hakoiri.level.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Goal;
import hakoiri.blocks.Piece;
import hakoiri.blocks.PieceNames;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Writes a board so that it reads back the same. Two pieces of one name may have moved next to each other, and would
 * be read as one, so they are renamed or listed under {@code singles:}.
 */
final class BlocksWriter {
    private final BlocksPuzzle puzzle;
    private final Position position;
    private final Map<Cell, Integer> owners = new HashMap<>();
    private final Map<Cell, Integer> goalOwners = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final Set<String> singles = new TreeSet<>();

    BlocksWriter(BlocksPuzzle puzzle, Position position) {
        this.puzzle = puzzle;
        this.position = position;
        Set<String> namesOfLargePieces = new HashSet<>();
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            names.add(puzzle.wording().nameOf(piece));
            for (Cell cell : puzzle.cellsOf(position, piece)) {
                owners.put(cell, piece);
            }
            if (puzzle.pieces().get(piece).shape().size() > 1) {
                namesOfLargePieces.add(puzzle.wording().nameOf(piece));
            }
        }
        for (Goal goal : puzzle.goals()) {
            cellsOf(goal).forEach(cell -> goalOwners.put(cell, goal.piece()));
        }
        renameFreeNamesakesOfLengthwise();
        int maiden = puzzle.maiden();
        if (maiden != BlocksPuzzle.NO_PIECE && Collections.frequency(names, names.get(maiden)) > 1) {
            names.set(maiden, names.contains("D") ? PieceNames.unused(new HashSet<>(names)) : "D");
        }
        if (!namesOfLargePieces.contains("I")) {
            singles.add("I");
        }
        for (int piece = 0; piece < names.size(); piece++) {
            if (!touchesPieceOfSameName(piece)) {
                continue;
            }
            if (namesOfLargePieces.contains(names.get(piece))) {
                names.set(piece, PieceNames.unused(new HashSet<>(names)));
            } else {
                singles.add(names.get(piece));
            }
        }
    }

    /** The header goes by names, so a name cannot be shared by a lengthwise piece and a free one. */
    private void renameFreeNamesakesOfLengthwise() {
        Set<String> lengthwise = lengthwiseNames();
        for (int piece = 0; piece < names.size(); piece++) {
            if (!puzzle.pieces().get(piece).isLengthwise() && lengthwise.contains(names.get(piece))) {
                names.set(piece, PieceNames.unused(new HashSet<>(names)));
            }
        }
    }

    private Set<String> lengthwiseNames() {
        Set<String> lengthwise = new TreeSet<>();
        for (int piece = 0; piece < names.size(); piece++) {
            if (puzzle.pieces().get(piece).isLengthwise()) {
                lengthwise.add(names.get(piece));
            }
        }
        return lengthwise;
    }

    private List<Cell> cellsOf(Goal goal) {
        return puzzle.pieces().get(goal.piece()).shape().at(goal.anchor());
    }

    private boolean touchesPieceOfSameName(int piece) {
        Piece own = puzzle.pieces().get(piece);
        return touchesSameName(piece, puzzle.cellsOf(position, piece), owners)
                || (own.goal() != null && touchesSameName(piece, own.shape().at(own.goal()), goalOwners));
    }

    private boolean touchesSameName(int piece, List<Cell> cells, Map<Cell, Integer> grid) {
        for (Cell cell : cells) {
            for (Direction direction : Direction.values()) {
                int other = grid.getOrDefault(cell.next(direction), piece);
                if (other != piece && names.get(other).equals(names.get(piece))) {
                    return true;
                }
            }
        }
        return false;
    }

    List<String> headers() {
        List<String> headers = new ArrayList<>();
        if (puzzle.maiden() != BlocksPuzzle.NO_PIECE
                && !names.get(puzzle.maiden()).equals("D")) {
            headers.add("maiden: " + names.get(puzzle.maiden()));
        }
        if (!singles.equals(Set.of("I"))) {
            headers.add("singles: " + (singles.isEmpty() ? "none" : String.join(" ", singles)));
        }
        List<String> coveredGates = new ArrayList<>();
        for (Cell cell : puzzle.box().cells()) {
            if (puzzle.box().at(cell) == Terrain.GATE && owners.containsKey(cell)) {
                coveredGates.add((cell.row() + 1) + "," + (cell.column() + 1));
            }
        }
        if (!coveredGates.isEmpty()) {
            headers.add("gates: " + String.join(" ", coveredGates));
        }
        if (!lengthwiseNames().isEmpty()) {
            boolean isAll = puzzle.pieces().stream().allMatch(Piece::isLengthwise);
            headers.add("lengthwise: " + (isAll ? "all" : String.join(" ", lengthwiseNames())));
        }
        if (puzzle.goalsByShape()) {
            headers.add("goal-by: shape");
        }
        return headers;
    }

    String board() {
        return grid(owners);
    }

    String grids() {
        if (!puzzle.hasGoal()) {
            return board();
        }
        return board() + BlocksNotation.GOAL_LINE + "\n" + grid(goalOwners);
    }

    private String grid(Map<Cell, Integer> pieces) {
        int width = 1;
        for (String name : names) {
            width = Math.max(width, name.length());
        }
        StringBuilder grid = new StringBuilder();
        for (Cell cell : puzzle.box().cellsWithWall()) {
            Integer piece = pieces.get(cell);
            String symbol = piece == null ? String.valueOf(puzzle.box().at(cell).symbol()) : names.get(piece);
            if (width > 1) {
                grid.append(" ".repeat(width - symbol.length() + (cell.column() < 0 ? 0 : 1)));
            }
            grid.append(symbol).append(cell.column() == puzzle.box().columns() ? "\n" : "");
        }
        return grid.toString();
    }
}
