package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.tiles.TileGoal;
import hakoiri.level.Level;
import hakoiri.level.notation.Headers;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The lines of one board, sorted into its headers, its name, its grid and its goal.
 *
 * @param lines all of them, as they were written
 * @param title its name, or else what to call it if no header does
 * @param grid its rows, perhaps under lines that give its size
 * @param notes the guesses that were made in sorting the lines
 */
record BoardText(
        List<SourceLine> lines, Headers headers, String title, GridText grid, GridText goal, List<Phrase> notes) {
    /** Enough for two grids of the greatest height, with a blank line after each row, and their headers. */
    static final int MAX_LINES = 300;

    static final Phrase NAME_NOTE = Phrase.of("inferred.name");

    private static final List<String> OWN_KEYS = List.of("maiden", "singles", "gates", "lengthwise", "goal-by");

    static BoardText of(List<SourceLine> lines, String fallbackTitle) throws InputError {
        if (lines.size() > MAX_LINES) {
            throw lines.get(0).start().error("input.tooTall");
        }
        Headers headers = new Headers();
        List<SourceLine> rows = new ArrayList<>();
        List<SourceLine> goalRows = new ArrayList<>();
        List<SourceLine> grid = rows;
        int lastHeader = 0;
        for (SourceLine line : lines) {
            if (!line.isHeader()) {
                HeaderParser.refuseMisspelt(line);
                grid.add(line);
                continue;
            }
            HeaderParser.addTo(headers, line, lines);
            lastHeader = line.number();
            if (isBlank(grid)) {
                grid.clear();
            }
            if (line.isGoal()) {
                grid = goalRows;
                HeaderParser.goalRowIn(line).ifPresent(grid::add);
            }
        }
        if (isBlank(rows)) {
            throw lines.get(0).start().error("input.noGrid");
        }
        if (isBlank(goalRows) && lines.stream().anyMatch(SourceLine::isGoal)) {
            throw headers.get("goal").orElseThrow().place().error("input.goalEmpty");
        }
        boolean areHeadersBelow =
                goalRows.isEmpty() && lastHeader > rows.get(rows.size() - 1).number();
        List<Phrase> notes = areHeadersBelow ? List.of(Phrase.of("inferred.headersBelow")) : List.of();
        return new BoardText(lines, headers, fallbackTitle, new GridText(rows), new GridText(goalRows), notes);
    }

    private static boolean isBlank(List<SourceLine> rows) {
        return rows.stream().allMatch(SourceLine::isBlank);
    }

    List<SourceLine> rows() {
        return grid.lines();
    }

    Optional<TileGoal> namedGoal() {
        return headers.get("goal").flatMap(header -> TileGoal.named(header.value()));
    }

    boolean hasGoal() {
        return !goal.isEmpty() || namedGoal().isPresent();
    }

    /** Whether it has a wall or a named goal, which of other people's formats only tiles could explain. */
    boolean looksTyped() {
        return namedGoal().isPresent()
                || (!grid.isArray() && rows().stream().anyMatch(row -> row.holdsAny("#*")))
                || lines.stream()
                        .anyMatch(line -> line.startsWithHash() && !line.isHashComment() && grid.surrounds(line));
    }

    boolean hasOwnHeaders() {
        return OWN_KEYS.stream().anyMatch(key -> headers.get(key).isPresent());
    }

    /** The text with the first line of its grid as its name. */
    BoardText withName() {
        int name = (int) rows().stream().takeWhile(SourceLine::isBlank).count();
        GridText below = grid.below(name + 1);
        String words = rows().get(name).bare(HeaderParser.paddingBeside(below.lines()));
        return new BoardText(lines, headers, words, below, goal, notesWith(NAME_NOTE));
    }

    /** The text without a spreadsheet's empty row right under its name, or under the headers that give it. */
    BoardText withoutSpacer() {
        SourceLine first = rows().get(0);
        boolean isNamed = notes.contains(NAME_NOTE) || headers.get("title").isPresent();
        return isNamed && first.isSpacer() && lines.stream().anyMatch(above -> above.number() == first.number() - 1)
                ? new BoardText(lines, headers, title, grid.below(1), goal, notesWith(spacerNote(first)))
                : this;
    }

    /** The text as other people's formats read it, in which a blank line is no row, and # may start a comment. */
    BoardText withoutComments() {
        GridText bare = grid.withoutComments();
        Phrase[] spacers = rows().stream()
                .filter(row -> row.isBlank() && bare.surrounds(row))
                .map(BoardText::spacerNote)
                .toArray(Phrase[]::new);
        return new BoardText(lines, headers, title, bare, goal.withoutComments(), notesWith(spacers));
    }

    BoardText withGoal(GridText second) {
        return new BoardText(lines, headers, title, grid, second, notes);
    }

    static Phrase spacerNote(SourceLine spacer) {
        return Phrase.of("inferred.spacer", Integer.toString(spacer.number()));
    }

    private List<Phrase> notesWith(Phrase... more) {
        return Stream.concat(notes.stream(), Stream.of(more)).toList();
    }

    /** The level of this text, with these guesses after its own. A header wins over the usual metric. */
    Entry.Reading reading(BlocksPuzzle puzzle, Metric usual, List<Phrase> guesses) throws InputError {
        Metric metric = headers.get("metric").isPresent() ? headers.metric(puzzle) : usual;
        return new Entry.Reading(
                        new Level(headers.title(title), headers.credit(), metric, headers.par(), puzzle), guesses)
                .withNotesFirst(grid.isArray() ? notesWith(Phrase.of("foreign.array")) : notes);
    }
}
