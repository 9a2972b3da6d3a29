package hakoiri.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** A small random board in the clean notation: any shapes, inner walls, gates, doors on any side or a goal. */
public final class RandomBoard {
    private static final int[][] WAYS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private final Random random;
    private final int rows;
    private final int columns;
    private final char[][] grid;

    private RandomBoard(Random random, int rows, int columns) {
        this.random = random;
        this.rows = rows;
        this.columns = columns;
        grid = new char[rows + 2][columns + 2];
        for (int row = 0; row < rows + 2; row++) {
            Arrays.fill(grid[row], '#');
            if (row >= 1 && row <= rows) {
                Arrays.fill(grid[row], 1, columns + 1, '.');
            }
        }
    }

    /** Of every kind. One in four is padded with wall to more than 64 cells, which takes the general packed form. */
    public static String any(long seed) {
        Random random = new Random(seed);
        RandomBoard board = new RandomBoard(random, 2 + random.nextInt(3), 2 + random.nextInt(3));
        board.fill(random.nextInt(3) == 0, random.nextInt(4) == 0);
        boolean isPadded = random.nextInt(4) == 0;
        String headers = random.nextInt(3) == 0 ? board.someLengthwise() : "";
        if (random.nextInt(3) == 0) {
            boolean byShape = random.nextBoolean();
            return headers + (byShape ? "goal-by: shape\n" : "") + board.text(isPadded) + "goal:\n"
                    + board.goal(byShape).text(isPadded);
        }
        board.addDoor(isPadded ? 2 : 4);
        if (random.nextInt(3) == 0) {
            board.addDoor(isPadded ? 2 : 4);
        }
        return headers + board.text(isPadded);
    }

    /** A header that makes most of the bars lengthwise, the maiden too. */
    private String someLengthwise() {
        String names = "ABCDEFGH"
                .chars()
                .filter(name -> {
                    List<int[]> cells = cellsOf((char) name);
                    return cells.size() > 1
                            && random.nextInt(4) > 0
                            && (cells.stream().allMatch(cell -> cell[0] == cells.get(0)[0])
                                    || cells.stream().allMatch(cell -> cell[1] == cells.get(0)[1]));
                })
                .mapToObj(Character::toString)
                .collect(Collectors.joining(" "));
        return names.isEmpty() ? "" : "lengthwise: " + names + "\n";
    }

    /** With one door, and nothing inside but pieces and floor. */
    public static char[][] plain(Random random) {
        RandomBoard board = new RandomBoard(random, 3 + random.nextInt(4), 3 + random.nextInt(4));
        board.fill(false, false);
        board.addDoor(4);
        return board.grid;
    }

    private void fill(boolean hasWall, boolean hasGate) {
        grow('D', 1 + random.nextInt(Math.min(4, rows * columns / 2)));
        if (hasWall) {
            grow('#', 1);
        }
        if (hasGate) {
            grow('-', 1);
        }
        Iterator<Character> names =
                "ABCEFGHJKLMNOPQRTUVWXYZ".chars().mapToObj(name -> (char) name).iterator();
        for (int spare = 2 + random.nextInt(2); cellsOf('.').size() > spare; ) {
            int size = Math.min(cellsOf('.').size() - spare, 1 + random.nextInt(3));
            grow(size == 1 ? 'I' : names.next(), size);
        }
    }

    private void grow(char symbol, int size) {
        List<int[]> free = cellsOf('.');
        if (free.isEmpty()) {
            return;
        }
        List<int[]> cells = new ArrayList<>(List.of(free.get(random.nextInt(free.size()))));
        grid[cells.get(0)[0]][cells.get(0)[1]] = symbol;
        for (int tries = 0; tries < 20 && cells.size() < size; tries++) {
            int[] from = cells.get(random.nextInt(cells.size()));
            int[] way = WAYS[random.nextInt(4)];
            if (grid[from[0] + way[0]][from[1] + way[1]] == '.') {
                grid[from[0] + way[0]][from[1] + way[1]] = symbol;
                cells.add(new int[] {from[0] + way[0], from[1] + way[1]});
            }
        }
    }

    private void addDoor(int sides) {
        int side = random.nextInt(sides);
        int length = side % 2 == 0 ? columns : rows;
        int width = 1 + random.nextInt(Math.min(3, length));
        int from = 1 + random.nextInt(length - width + 1);
        for (int i = from; i < from + width; i++) {
            grid[side == 0 ? 0 : side == 2 ? rows + 1 : i][side == 1 ? 0 : side == 3 ? columns + 1 : i] = 'S';
        }
    }

    /** The maiden somewhere else. By shape, some other pieces are drawn too, and perhaps only those. */
    private RandomBoard goal(boolean byShape) {
        RandomBoard goal = new RandomBoard(random, rows, columns);
        boolean isDrawn = false;
        for (char name : (byShape ? "ABI" : "").toCharArray()) {
            List<int[]> cells =
                    cellsOf(name).stream().limit(name == 'I' ? 1 : 9).toList();
            isDrawn |= !cells.isEmpty() && random.nextBoolean() && place(goal, name, cells);
        }
        if (!isDrawn || random.nextBoolean()) {
            isDrawn |= place(goal, 'D', cellsOf('D'));
        }
        return isDrawn ? goal : goal(byShape);
    }

    /** Draws a piece in the goal, shifted as some random tries allow. */
    private boolean place(RandomBoard goal, char name, List<int[]> cells) {
        for (int tries = 0; tries < 30; tries++) {
            int down = random.nextInt(2 * rows - 1) - rows + 1;
            int across = random.nextInt(2 * columns - 1) - columns + 1;
            if (cells.stream()
                    .allMatch(cell -> admits(name, cell[0] + down, cell[1] + across)
                            && goal.grid[cell[0] + down][cell[1] + across] == '.')) {
                cells.forEach(cell -> goal.grid[cell[0] + down][cell[1] + across] = name);
                return true;
            }
        }
        return false;
    }

    private boolean admits(char name, int row, int column) {
        return row >= 1
                && row <= rows
                && column >= 1
                && column <= columns
                && grid[row][column] != '#'
                && (name == 'D' || grid[row][column] != '-');
    }

    private List<int[]> cellsOf(char symbol) {
        List<int[]> cells = new ArrayList<>();
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                if (grid[row][column] == symbol) {
                    cells.add(new int[] {row, column});
                }
            }
        }
        return cells;
    }

    private String text(boolean isPadded) {
        return Arrays.stream(grid)
                .map(row -> new String(row) + "#".repeat(isPadded ? 32 : 0) + "\n")
                .collect(Collectors.joining());
    }
}
