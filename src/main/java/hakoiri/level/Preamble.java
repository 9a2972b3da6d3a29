package hakoiri.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The third stage: sorts the lines of one board into its headers, its name, its grid and its goal.
 *
 * @param rows the grid, perhaps under a line that gives its size
 */
record Preamble(Headers headers, Optional<String> name, List<SourceLine> rows, List<SourceLine> goalRows) {
    static Preamble of(Section section) throws InputError {
        Headers headers = new Headers();
        List<SourceLine> rows = new ArrayList<>();
        List<SourceLine> goalRows = new ArrayList<>();
        List<SourceLine> grid = rows;
        for (SourceLine line : section.lines()) {
            if (Headers.isHeader(line)) {
                headers.add(line);
                if (grid.stream().allMatch(SourceLine::isBlank)) {
                    grid.clear();
                }
                grid = Headers.isGoal(line) ? goalRows : grid;
            } else {
                Headers.refuseMisspelt(line);
                grid.add(line);
            }
        }
        Optional<String> name = takeName(rows);
        if (rows.stream().allMatch(SourceLine::isBlank)) {
            throw section.first().start().error("input.noGrid");
        }
        Optional<Headers.Header> goal = headers.get("goal");
        if (goal.isPresent() && goalRows.stream().allMatch(SourceLine::isBlank)) {
            throw goal.get().place().error("input.goalEmpty");
        }
        return new Preamble(headers, name, rows, goalRows);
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
        if (!NameLine.isName(line, rows.subList(first + (isAboveSize ? 2 : 1), rows.size()))) {
            return Optional.empty();
        }
        rows.subList(0, first + 1).clear();
        return Optional.of(line.bare());
    }
}
