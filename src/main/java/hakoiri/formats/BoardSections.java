package hakoiri.formats;

import hakoiri.level.notation.Headers;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The lines of one typed board, sorted into its headers, its name, its grid and its goal.
 *
 * @param rows the grid, perhaps under a line that gives its size
 * @param notes the guesses that were made in sorting the lines
 */
record BoardSections(
        Headers headers, Optional<String> name, List<SourceLine> rows, List<SourceLine> goalRows, List<Phrase> notes) {
    static BoardSections of(LineRange range) throws InputError {
        Headers headers = new Headers();
        List<SourceLine> rows = new ArrayList<>();
        List<SourceLine> goalRows = new ArrayList<>();
        List<SourceLine> grid = rows;
        int lastHeader = 0;
        for (SourceLine line : range.lines()) {
            if (HeaderParser.isHeader(line)) {
                HeaderParser.addTo(headers, line);
                lastHeader = line.number();
                if (grid.stream().allMatch(SourceLine::isBlank)) {
                    grid.clear();
                }
                grid = HeaderParser.isGoal(line) ? goalRows : grid;
            } else {
                HeaderParser.refuseMisspelt(line);
                grid.add(line);
            }
        }
        Optional<SourceLine> name = takeName(rows);
        if (rows.stream().allMatch(SourceLine::isBlank)) {
            throw range.first().start().error("input.noGrid");
        }
        Optional<Headers.Header> goal = headers.get("goal");
        if (goal.isPresent() && goalRows.stream().allMatch(SourceLine::isBlank)) {
            throw goal.get().place().error("input.goalEmpty");
        }
        List<Phrase> notes = new ArrayList<>();
        name.ifPresent(line -> notes.add(Phrase.of("inferred.name")));
        if (rows.get(0).isSpacer() && isUnderName(rows.get(0), range, name, headers)) {
            notes.add(spacerNote(rows.remove(0)));
        }
        if (goal.isEmpty() && lastHeader > rows.get(rows.size() - 1).number()) {
            notes.add(Phrase.of("inferred.headersBelow"));
        }
        return new BoardSections(headers, name.map(SourceLine::bare), rows, goalRows, notes);
    }

    static Phrase spacerNote(SourceLine spacer) {
        return Phrase.of("inferred.spacer", Integer.toString(spacer.number()));
    }

    /** Whether the line above is the board's name, or the last of the headers that give its name. */
    private static boolean isUnderName(SourceLine line, LineRange range, Optional<SourceLine> name, Headers headers)
            throws InputError {
        boolean isNamed = name.isPresent() || headers.get("title").isPresent();
        // Empty lines and comments are not among the lines, and this one is the first row.
        return isNamed && range.lines().stream().anyMatch(above -> above.number() == line.number() - 1);
    }

    private static Optional<SourceLine> takeName(List<SourceLine> rows) {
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
        return Optional.of(line);
    }
}
