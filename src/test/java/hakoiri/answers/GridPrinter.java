package hakoiri.answers;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Kinds;
import hakoiri.puzzle.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints boards as a student's program might: in random symbols, spacing, frames, captions and colours. */
final class GridPrinter {
    private final BlocksPuzzle puzzle;
    private final List<String> symbols = new ArrayList<>();
    private final String empty;
    private final String wall;
    private final String separator;
    private final String left;
    private final String right;
    private final String rule;
    private final boolean rulesEachRow;
    private final boolean isPadded;
    private final boolean isColoured;
    private final String caption;

    GridPrinter(BlocksPuzzle puzzle, Random random) {
        this.puzzle = puzzle;
        int naming = puzzle.isTiles() ? 0 : random.nextInt(4);
        Kinds kinds = new Kinds(puzzle);
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            symbols.add(
                    switch (naming) {
                        case 0 -> puzzle.wording().nameOf(piece);
                        case 1 -> Integer.toString(piece + 8);
                        case 2 -> Integer.toString(kinds.of(piece) + 1);
                        default -> Character.toString('α' + piece);
                    });
        }
        empty = oneOf(random, ".", "0", " ", "_", "-");
        wall = oneOf(random, "#", "*", "█");
        boolean isNarrow = symbols.stream().allMatch(symbol -> symbol.length() == 1);
        separator = oneOf(random, "", " ", "  ", ", ", " | ", "\t", ";");
        isPadded = !isNarrow && (separator.isEmpty() || random.nextBoolean());
        int frame = random.nextInt(5);
        left = List.of("", "    ", "| ", "[", "#" + separator).get(frame);
        right = List.of("", " ", " |", "]", separator + "#").get(frame);
        rule = oneOf(random, "", "", "+=======+\n");
        rulesEachRow = random.nextBoolean();
        isColoured = random.nextInt(4) == 0;
        caption = oneOf(
                random, "\n", "\nStep %d\n", "Estado %d (custo = 3):\n", "\n\n=== %d ===\n", "\nGerakan %d: P-kanan\n");
    }

    private static String oneOf(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** The cells of a board whose maiden has walked so far from her place. */
    List<String> cellsOf(Position board, Cell walked) {
        Box box = puzzle.box();
        List<String> cells = new ArrayList<>();
        box.cells().forEach(cell -> cells.add(box.at(cell).isOpen() ? empty : wall));
        for (int piece = 0; piece < board.pieces(); piece++) {
            for (Cell covered : puzzle.cellsOf(board, piece)) {
                Cell cell = piece == puzzle.maiden() ? covered.plus(walked) : covered;
                if (box.contains(cell)) {
                    cells.set(box.indexOf(cell), symbols.get(piece));
                }
            }
        }
        return cells;
    }

    /** Puts a piece's symbol in an empty cell, or a stray one in any cell but a wall. */
    List<String> spoil(List<String> cells, Random random) {
        List<String> spoiled = new ArrayList<>(cells);
        int[] open = IntStream.range(0, cells.size())
                .filter(cell -> !cells.get(cell).equals(wall))
                .toArray();
        int index = open[random.nextInt(open.length)];
        String other = symbols.get(random.nextInt(symbols.size()));
        boolean mayPassForMaiden = puzzle.maiden() >= 0 && other.equals(symbols.get(puzzle.maiden()));
        spoiled.set(index, cells.get(index).equals(empty) && !mayPassForMaiden ? other : "?");
        return spoiled;
    }

    String print(List<List<String>> grids) {
        StringBuilder text = new StringBuilder("Solver 1.0\n");
        int columns = puzzle.box().columns();
        for (int number = 0; number < grids.size(); number++) {
            text.append(caption.formatted(number)).append(rule);
            for (int first = 0; first < grids.get(number).size(); first += columns) {
                text.append(grids.get(number).subList(first, first + columns).stream()
                        .map(this::cell)
                        .collect(Collectors.joining(separator, left, right + "\n")));
                text.append(rulesEachRow || first + columns == grids.get(number).size() ? rule : "");
            }
        }
        return text + "Nodes: 1234\n";
    }

    private String cell(String symbol) {
        String padded = isPadded ? "%3s".formatted(symbol) : symbol;
        return isColoured && !symbol.equals(empty)
                ? "\033[1;3" + symbol.charAt(0) % 8 + "m" + padded + "\033[0m"
                : padded;
    }
}
