package hakoiri.formats;

import hakoiri.blocks.tiles.TileGoal;
import hakoiri.level.Level;
import hakoiri.level.notation.Headers;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A board in one of other people's formats, or in an array. It is parsed only when it is asked for.
 *
 * @param fileNotes what was guessed about the file as a whole
 */
record ForeignEntry(BoardText text, String fallbackTitle, List<Phrase> fileNotes) implements Entry {
    /** Whether the text is an array or fits a format, at least nearly. */
    static boolean isForeign(BoardText text) {
        return arrayOf(text).isPresent() || text.match().isPresent();
    }

    private static Optional<BoardText> arrayOf(BoardText text) {
        return text.isArray() ? Optional.of(text) : text.withFirstLineAsName().filter(BoardText::isArray);
    }

    @Override
    public Reading read() throws InputError {
        Optional<ForeignFormats.Match> match = text.match();
        List<Phrase> notes = new ArrayList<>();
        Optional<BoardText> array = arrayOf(text);
        array.ifPresent(found -> notes.add(Phrase.of("foreign.array")));
        BoardText named = match.map(ForeignFormats.Match::text)
                .or(() -> array)
                .orElseThrow(() -> text.start().error("foreign.unlike"));
        named.name().ifPresent(name -> notes.add(Phrase.of("inferred.name")));
        if (match.isEmpty()) {
            Reading typed = TypedArray.read(named);
            notes.addAll(typed.notes());
            return new Reading(
                    Level.of(named.headers(), titleOf(named), typed.level().puzzle()), notes, typed.spelling());
        }
        Imported imported = match.get().read();
        notes.add(Phrase.of("foreign.format", match.get().format().name()));
        notes.addAll(imported.notes());
        notes.addAll(fileNotes);
        return new Reading(
                levelOf(named, imported),
                notes,
                imported.spelling(),
                Optional.of(new SuppliedGoal(TileGoal.GAP_LAST, true)).filter(goal -> notes.contains(goal.note())));
    }

    @Override
    public Optional<Board> readForEditing() throws InputError {
        Optional<ForeignFormats.Match> match = text.match();
        if (match.isEmpty()) {
            return Optional.empty();
        }
        Imported imported = match.get().read();
        return Optional.of(new Board(levelOf(match.get().text(), imported), imported.puzzle()));
    }

    private String titleOf(BoardText named) {
        return named.name().orElse(fallbackTitle);
    }

    /** A header wins over the format's own metric. The format's par holds only in that metric. */
    private Level levelOf(BoardText named, Imported imported) throws InputError {
        Headers headers = named.headers();
        Level level = Level.of(headers, titleOf(named), imported.puzzle());
        Metric metric = headers.get("metric").isPresent() ? level.metric() : imported.metric();
        OptionalInt par = level.par().isEmpty() && metric == imported.metric() ? imported.par() : level.par();
        return new Level(level.title(), level.credit(), metric, par, level.puzzle());
    }
}
