package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The format that fits a board best, and the board's text as that format takes it. */
record Match(Format format, BoardText text, Format.Fit fit) {
    static final List<Format> FORMATS = List.of(
            new TraditionalFormat(),
            new ArrowsFormat(),
            new BricksFormat(),
            new TrafficFormat(),
            new TrafficWithExitFormat(),
            new TilesFormat());

    /** A shorter line is more likely a row or a name than a board. */
    private static final int SHORTEST_LINE = 9;

    /** Offers the lines to each format. The first is taken for the board's name if the rest then fit better. */
    static Optional<Match> of(List<SourceLine> lines, String fallbackTitle) {
        try {
            BoardText text = BoardText.of(lines, fallbackTitle).withoutComments();
            Optional<Match> whole = best(text);
            if (whole.filter(Match::isOwn).isPresent()
                    || !text.grid().isOfBoardSize()
                    || !TitleDetector.mayHaveName(text.grid())) {
                return whole;
            }
            return best(text.withName())
                    .filter(named -> whole.isEmpty() || named.isOwn())
                    .or(() -> whole);
        } catch (InputError reportedForTypedBoard) {
            return Optional.empty();
        }
    }

    static Optional<Match> of(List<SourceLine> lines) {
        return of(lines, "");
    }

    private static Optional<Match> best(BoardText text) {
        if (text.hasOwnHeaders() || !text.grid().isOfBoardSize()) {
            return Optional.empty();
        }
        boolean looksTyped = text.looksTyped();
        return FORMATS.stream()
                .filter(format -> format instanceof TilesFormat || !looksTyped)
                .filter(format -> text.goal().isEmpty() || format.takesGoal())
                .map(format -> new Match(format, text, format.fit(text)))
                .filter(match -> match.fit != Format.Fit.NONE)
                .max(Comparator.comparing(Match::fit));
    }

    /** Whether a line is a whole board with no fault, and too large to be taken for a row. */
    static boolean isBoard(SourceLine line) {
        return ofLine(line)
                .flatMap(Match::reading)
                .map(reading -> (BlocksPuzzle) reading.level().puzzle())
                .filter(puzzle -> puzzle.box().area() >= SHORTEST_LINE || ArrayParser.opensArray(line))
                .isPresent();
    }

    /** Whether a line was meant as a whole board, and not as a name. */
    static boolean resemblesBoard(SourceLine line) {
        return (TitleDetector.hasWords(line) && !ArrayParser.opensArray(line))
                ? isBoard(line)
                : ofLine(line).isPresent();
    }

    /** A quick test that every whole board on one line passes. */
    static boolean mayBeBoard(SourceLine line) {
        return line.text().length() >= SHORTEST_LINE && !line.bare().startsWith("#");
    }

    private static Optional<Match> ofLine(SourceLine line) {
        return mayBeBoard(line) ? of(List.of(line)) : Optional.empty();
    }

    Match withGoal(GridText second) {
        return new Match(format, text.withGoal(second), fit);
    }

    boolean isOwn() {
        return fit.compareTo(Format.Fit.OWN) >= 0;
    }

    boolean isTiles() {
        return isOwn() && format instanceof TilesFormat;
    }

    Entry.Reading read() throws InputError {
        return LegalNames.applyTo(
                format.read(text).withNotesFirst(List.of(Phrase.of("foreign.format", format.name()))));
    }

    /** What it reads as, unless it has a fault. */
    Optional<Entry.Reading> reading() {
        try {
            return Optional.of(read());
        } catch (InputError refused) {
            return Optional.empty();
        }
    }
}
