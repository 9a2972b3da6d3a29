package hakoiri.formats;

import hakoiri.level.Headers;
import hakoiri.level.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The lines of one typed board, sorted into its headers, its name, its grid and its goal.
 *
 * @param rows the grid, perhaps under a line that gives its size
 */
record BoardSections(Headers headers, Optional<String> name, List<SourceLine> rows, List<SourceLine> goalRows) {
    static BoardSections of(LineRange range) throws InputError {
        Headers headers = new Headers();
        List<SourceLine> rows = new ArrayList<>();
        List<SourceLine> goalRows = new ArrayList<>();
        List<SourceLine> grid = rows;
        for (SourceLine line : range.lines()) {
            if (HeaderParser.isHeader(line)) {
                HeaderParser.addTo(headers, line);
                if (grid.stream().allMatch(SourceLine::isBlank)) {
                    grid.clear();
                }
                grid = HeaderParser.isGoal(line) ? goalRows : grid;
            } else {
                HeaderParser.refuseMisspelt(line);
                grid.add(line);
            }
        }
        Optional<String> name = takeName(rows);
        if (rows.stream().allMatch(SourceLine::isBlank)) {
            throw range.first().start().error("input.noGrid");
        }
        Optional<Headers.Header> goal = headers.get("goal");
        if (goal.isPresent() && goalRows.stream().allMatch(SourceLine::isBlank)) {
            throw goal.get().place().error("input.goalEmpty");
        }
        return new BoardSections(headers, name, rows, goalRows);
    }

    private static Optional<String> takeName(List<SourceLine> rows) {
        int first = 0;
        while (first < rows.size() - 1 && rows.get(first).isBlank()) {
            first++;
        }
        if (rows.size() < first + 2 || rows.get(first).size().isPresent()) {
            return Optional.empty();
        }
        SourceLine line = rows.get(first);
        boolean isAboveSize = rows.get(first + 1).size().isPresent() && rows.size() > first + 2;
        if (!TitleDetector.isName(line, rows.subList(first + (isAboveSize ? 2 : 1), rows.size()))) {
            return Optional.empty();
        }
        rows.subList(0, first + 1).clear();
        return Optional.of(line.bare());
    }
}
