package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The list of other people's formats, and the choice among them. */
final class ForeignFormats {
    static final List<ForeignFormat> ALL = List.of(
            new TraditionalFormat(),
            new ArrowsFormat(),
            new BricksFormat(),
            new TrafficFormat(),
            new TrafficWithExitFormat(),
            new TilesFormat());

    private ForeignFormats() {}

    /** A format, and the text as that format takes it. */
    record Match(ForeignFormat format, BoardText text, ForeignFormat.Fit fit) {
        Imported read() throws InputError {
            return format.read(text);
        }

        boolean isReadable() {
            try {
                read();
                return true;
            } catch (InputError refused) {
                return false;
            }
        }
    }

    /** The format that fits best. The first line is taken for the board's name if the rest then fits better. */
    static Optional<Match> match(BoardText text) {
        Optional<Match> whole = best(text);
        if (whole.isPresent() && whole.get().fit() == ForeignFormat.Fit.OWN) {
            return whole;
        }
        return text.withFirstLineAsName()
                .flatMap(ForeignFormats::best)
                .filter(named -> whole.isEmpty() || named.fit() == ForeignFormat.Fit.OWN)
                .or(() -> whole);
    }

    private static Optional<Match> best(BoardText text) {
        if (!text.mayBeForeign()) {
            return Optional.empty();
        }
        return ALL.stream()
                .map(format -> new Match(format, text, format.fit(text)))
                .filter(match -> match.fit() != ForeignFormat.Fit.NONE)
                .max(Comparator.comparing(Match::fit));
    }
}
