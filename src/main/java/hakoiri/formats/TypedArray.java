package hakoiri.formats;

import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import java.util.List;
import java.util.stream.Collectors;

/** An array whose grid is in no foreign format. It is written out as a spreadsheet, for the reader of typed boards. */
final class TypedArray {
    private TypedArray() {}

    static Entry.Reading read(BoardText text) throws InputError {
        CellRows grid = ArrayParser.parse(text.lines());
        StringBuilder sheet = new StringBuilder();
        for (List<GridCell> row : grid.rows()) {
            sheet.append(row.stream().map(GridCell::symbol).collect(Collectors.joining(",")))
                    .append('\n');
        }
        List<Entry> entries =
                new TypedBoardFormat().read(new Source(grid.start().file(), sheet.toString()));
        if (entries.size() != 1) {
            throw grid.start().error("input.noGrid");
        }
        try {
            return entries.get(0).read();
        } catch (InputError error) {
            throw new InputError(placeInArray(error.place(), grid), error.reason());
        }
    }

    private static InputError.Place placeInArray(InputError.Place inSheet, CellRows grid) {
        if (inSheet.line() < 1 || inSheet.line() > grid.height()) {
            return grid.start();
        }
        List<GridCell> row = grid.rows().get(inSheet.line() - 1);
        long commas = inSheet.excerpt()
                .chars()
                .limit(Math.max(0, inSheet.column() - 1))
                .filter(c -> c == ',')
                .count();
        return row.get((int) Math.min(commas, row.size() - 1)).place();
    }
}
