package hakoiri.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a board down as a person might: in a random mixture of the forms that the notation allows. */
final class Typist {
    private final Random random;
    private final char[][] board;
    private final String wall;
    private final String floor;
    private final String separator;
    private final boolean drawsWall;
    private final boolean leavesGap;
    private final boolean usesNumbers;
    private final int width;

    Typist(char[][] board, Random random) {
        this.board = board;
        this.random = random;
        separator = any("", "", " ", ",", ";", "\t", "; ");
        drawsWall = random.nextBoolean();
        leavesGap = drawsWall && random.nextInt(3) == 0;
        usesNumbers = !separator.isEmpty() && random.nextBoolean();
        floor = separator.equals(" ") ? any(".", "0") : any(".", "0", separator.isEmpty() ? " " : "");
        wall = floor.equals(".") ? any("#", "*", "0") : any("#", "*");
        width = usesNumbers && separator.equals(" ") ? 2 : 0;
    }

    byte[] type() {
        List<String> rows = rows();
        boolean inSmallLetters = random.nextInt(4) == 0;
        String indent = drawsWall && !separator.equals("\t") ? any("", "   ") : "";
        List<String> lines = new ArrayList<>();
        lines.add(any("", "", "; a remark\n"));
        String name = any("", "title: Meu nível\n", "title: Meu nível\n\n", "Meu nível\n", "Meu nível\n\n");
        lines.add(name);
        lines.add(usesNumbers ? "maiden: 1\n" : "");
        boolean givesSize = random.nextInt(4) == 0;
        lines.add(givesSize ? (board.length - 2) + " " + (board[0].length - 2) + "\n" : "");
        boolean isUnderName = !name.isEmpty() && !givesSize && (usesNumbers || !name.endsWith("\n\n"));
        lines.add(blankAbove(rows, isUnderName));
        String gap = any("", "", "", "\n");
        String end = isSheet() ? any("", "", separator) : "";
        for (String row : rows) {
            String typed = indent + (inSmallLetters ? row.toLowerCase(Locale.ROOT) : row) + end;
            lines.add(typed + any("", separator.equals("\t") ? "\t" : "  ") + "\n" + gap);
        }
        lines.add(any("", "", " \n", " "));
        String text =
                String.join("", lines).replace("\n", any("\n", "\r\n", "\r")).replace(" ", any(" ", " ", "\u00a0"));
        Charset charset = List.of(UTF_8, ISO_8859_1, UTF_16LE, UTF_16BE).get(random.nextInt(4));
        boolean hasMark = charset.name().startsWith("UTF-16") || (charset.equals(UTF_8) && random.nextBoolean());
        return ((hasMark ? "\uFEFF" : "") + text).getBytes(charset);
    }

    /** A stray space, or a sheet's spacer under the name. A blank first row would be taken for that, so it gets one. */
    private String blankAbove(List<String> rows, boolean isUnderName) {
        boolean needsSpacer = rows.get(0).replace(separator, "").isBlank();
        if (isSheet() && isUnderName && (needsSpacer || random.nextBoolean())) {
            return separator.repeat(board[0].length - 3) + "\n";
        }
        return any("", "", " \n");
    }

    private boolean isSheet() {
        return !separator.isEmpty() && !separator.equals(" ");
    }

    private List<String> rows() {
        List<String> rows = new ArrayList<>();
        Map<String, Integer> numbers = new HashMap<>(Map.of("D", 1));
        for (int row = 0; row < board.length; row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < board[0].length; column++) {
                char symbol = board[row][column];
                String piece = symbol == 'I' ? row + "," + column : String.valueOf(symbol);
                String name = usesNumbers && "#.S".indexOf(symbol) < 0
                        ? "" + numbers.computeIfAbsent(piece, key -> numbers.size() + 1)
                        : "" + symbol;
                if (isWritten(row, column)) {
                    String cell = switch (symbol) {
                        case '#' -> drawsWall ? wall : separator.isEmpty() || separator.equals(" ") ? " " : "";
                        case '.' -> floor;
                        case 'S' -> leavesGap ? floor : name;
                        default -> name;
                    };
                    cells.add(" ".repeat(Math.max(0, width - cell.length())) + cell);
                }
            }
            if (!cells.isEmpty()) {
                rows.add(String.join(separator, cells));
            }
        }
        return rows;
    }

    /** Of a wall that is not drawn, only the door's side is there. */
    private boolean isWritten(int row, int column) {
        boolean isRowLeftOut = (row == 0 || row == board.length - 1) && !new String(board[row]).contains("S");
        boolean isColumnLeftOut = (column == 0 || column == board[0].length - 1)
                && Arrays.stream(board).noneMatch(cells -> cells[column] == 'S');
        return drawsWall || !(isRowLeftOut || isColumnLeftOut);
    }

    /** Whether the rules themselves would read another board: a door in a corner, blanks at an edge, or a spaced look. */
    boolean isAmbiguous() {
        int last = board[0].length - 2;
        boolean hasCornerDoor = Stream.of(board[0], board[board.length - 1])
                        .anyMatch(row -> row[1] == 'S' || row[last] == 'S')
                || Stream.of(board[1], board[board.length - 2]).anyMatch(row -> row[0] == 'S' || row[last + 1] == 'S');
        boolean hasBlankEdge = IntStream.range(1, board.length - 1).allMatch(row -> board[row][last] == '.');
        boolean hasSpacedZeros = separator.isEmpty()
                && floor.equals("0")
                && rows().stream().anyMatch(row -> row.strip().contains(" "));
        return !drawsWall && (hasCornerDoor || hasSpacedZeros || (floor.isBlank() && hasBlankEdge));
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
