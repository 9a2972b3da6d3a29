package hakoiri.formats;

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
