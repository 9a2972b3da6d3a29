package hakoiri.formats;

import hakoiri.level.Level;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Applies other people's formats to a file, but only to what the usual readers refuse. A board that those can read keeps
 * its meaning, and gets a note if it could also be in one of these formats.
 */
public final class ForeignBoards {
    private final Source source;
    private final List<BoardText> texts;
    private final List<Phrase> fileNotes;

    public ForeignBoards(Source source) {
        this.source = source;
        texts = BoardTextSplitter.split(source);
        fileNotes = mayBeStartAndGoal() ? List.of(Phrase.of("foreign.tiles.two")) : List.of();
    }

    /** The boards of a file that the usual readers refused as a whole, as a broken file of locks for one. */
    public List<Entry> insteadOf(InputError refusal) throws InputError {
        if (texts.isEmpty() || !ForeignEntry.isForeign(texts.get(0))) {
            throw refusal;
        }
        return entries();
    }

    /** The boards of a file in which the usual readers found these entries. */
    public List<Entry> besides(List<Entry> usual) throws InputError {
        boolean isCutAlike = usual.size() == texts.size();
        if (!isCutAlike && usual.stream().noneMatch(ForeignBoards::opens)) {
            return texts.stream().anyMatch(ForeignEntry::isForeign) ? entries() : usual;
        }
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : usual) {
            entries.add(new UsualFirst(entry, isCutAlike ? Optional.of(texts.get(entries.size())) : Optional.empty()));
        }
        return entries;
    }

    private List<Entry> entries() throws InputError {
        if (texts.size() > LevelImporter.MAX_BOARDS) {
            throw InputError.Place.wholeOf(source.name()).error("input.tooMany");
        }
        List<Entry> entries = new ArrayList<>();
        for (BoardText text : texts) {
            entries.add(
                    new ForeignEntry(text, Level.defaultTitle(source.name(), entries.size(), texts.size()), fileNotes));
        }
        return entries;
    }

    /** Textbooks print the start of tiles above their goal, but such a file could as well be two boards, and is read so. */
    private boolean mayBeStartAndGoal() {
        if (texts.size() != 2) {
            return false;
        }
        Optional<List<Integer>> size = TilesFormat.sizeOf(texts.get(0));
        return size.isPresent() && size.equals(TilesFormat.sizeOf(texts.get(1)));
    }

    private static boolean opens(Entry entry) {
        try {
            entry.read();
            return true;
        } catch (InputError refused) {
            return false;
        }
    }

    /** An entry of the usual readers, which turns to the foreign formats if it is refused. */
    private final class UsualFirst implements Entry {
        private final Entry usual;
        private final Optional<BoardText> text;

        UsualFirst(Entry usual, Optional<BoardText> text) {
            this.usual = usual;
            this.text = text;
        }

        @Override
        public String fallbackTitle() {
            return usual.fallbackTitle();
        }

        @Override
        public Reading read() throws InputError {
            Reading reading;
            try {
                reading = usual.read();
            } catch (InputError refusal) {
                return foreignAt(refusal).orElseThrow(() -> refusal).read();
            }
            List<Phrase> notes = new ArrayList<>(reading.notes());
            text.flatMap(BoardText::match)
                    .filter(ForeignFormats.Match::isReadable)
                    .ifPresent(match -> notes.add(
                            Phrase.of("foreign.couldBe", match.format().name())));
            return new Reading(reading.level(), notes, reading.spelling());
        }

        @Override
        public Comments comments() {
            return usual.comments();
        }

        @Override
        public Optional<Board> readForEditing() throws InputError {
            try {
                usual.read();
            } catch (InputError refusal) {
                Optional<Entry> foreign = foreignAt(refusal).filter(ForeignBoards::opens);
                if (foreign.isPresent()) {
                    return foreign.get().readForEditing();
                }
            }
            return usual.readForEditing();
        }

        private Optional<Entry> foreignAt(InputError refusal) {
            return text.or(() -> texts.stream()
                            .filter(other -> other.holdsLine(refusal.place().line()))
                            .findFirst())
                    .filter(ForeignEntry::isForeign)
                    .map(found -> new ForeignEntry(found, fallbackTitle(), fileNotes));
        }
    }
}
