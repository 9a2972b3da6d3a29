package hakoiri.blocks;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Wording;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A board of blocks in words, for a player who cannot see it: its size, each row from the left, its doors and its goals. */
final class BoardDescription {
    private final BlocksPuzzle puzzle;
    private final Box box;
    private final Wording wording;
    private final boolean isTiles;

    /** Equal neighbours in a line of cells, from the first to the last, counted from 1. */
    private record Run<T>(T content, int first, int last) {}

    BoardDescription(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        box = puzzle.box();
        wording = puzzle.wording();
        isTiles = puzzle.isTiles();
    }

    List<Phrase> lines(Position position) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("describe.box", box.rows(), box.columns())));
        lines.addAll(rows("describe.row", position));
        for (Direction side : Direction.values()) {
            lines.addAll(doorsOn(side));
        }
        if (isTiles) {
            int[] places = puzzle.goals().stream()
                    .mapToInt(goal -> goal.anchor().place())
                    .toArray();
            lines.addAll(rows("describe.goalRow", Position.of(places)));
        } else {
            puzzle.goals().forEach(goal -> lines.add(describe(goal, position)));
        }
        return lines;
    }

    private List<Phrase> rows(String key, Position position) {
        Map<Cell, Phrase> pieces = new HashMap<>();
        for (int piece = 0; piece < position.pieces(); piece++) {
            Phrase name = isTiles ? Phrase.literal(wording.nameOf(piece)) : wording.describe(piece);
            puzzle.cellsOf(position, piece).forEach(cell -> pieces.put(cell, name));
        }
        return IntStream.range(0, box.rows())
                .mapToObj(row -> Phrase.of(key, row + 1, contentsOf(row, pieces)))
                .toList();
    }

    private Phrase contentsOf(int row, Map<Cell, Phrase> pieces) {
        List<Run<Phrase>> runs = runs(box.columns(), column -> {
            Cell cell = new Cell(row, column);
            return pieces.getOrDefault(cell, nameOf(box.at(cell)));
        });
        return Phrase.joined(runs.stream()
                .map(run -> run.first() == run.last()
                        ? run.content()
                        : Phrase.of("describe.run", run.content(), run.last() - run.first() + 1))
                .toList());
    }

    private static Phrase nameOf(Terrain terrain) {
        return Phrase.of(
                switch (terrain) {
                    case FLOOR -> "describe.free";
                    case WALL -> "describe.wall";
                    case DOOR -> "describe.door";
                    case GATE -> "describe.gate";
                });
    }

    /** The doors of the outer wall. One that lies farther in is part of its row. */
    private List<Phrase> doorsOn(Direction side) {
        List<Run<Terrain>> runs = switch (side) {
            case UP -> runs(box.columns(), column -> box.at(new Cell(-1, column)));
            case DOWN -> runs(box.columns(), column -> box.at(new Cell(box.rows(), column)));
            case LEFT -> runs(box.rows(), row -> box.at(new Cell(row, -1)));
            case RIGHT -> runs(box.rows(), row -> box.at(new Cell(row, box.columns())));
        };
        String span = side.rows() == 0 ? "describe.rows" : "describe.columns";
        return runs.stream()
                .filter(run -> run.content() == Terrain.DOOR)
                .map(run -> Phrase.of(
                        "describe.door." + side.letter(),
                        Phrase.of(span, run.first(), run.last(), run.last() - run.first() + 1)))
                .toList();
    }

    private Phrase describe(Goal goal, Position position) {
        Phrase filler = goal.fillers().size() == 1
                ? wording.describe(goal.piece())
                : Phrase.of("describe.shapeOf", wording.describe(goal.piece()));
        return Phrase.of(
                goal.isMet(position) ? "describe.goal.met" : "describe.goal",
                filler,
                Phrase.of("blocks.place", goal.anchor().row() + 1, goal.anchor().column() + 1));
    }

    private static <T> List<Run<T>> runs(int length, IntFunction<T> contentAt) {
        List<Run<T>> runs = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= length; next++) {
            if (next == length || !contentAt.apply(next).equals(contentAt.apply(first))) {
                runs.add(new Run<>(contentAt.apply(first), first + 1, next));
                first = next;
            }
        }
        return runs;
    }
}
