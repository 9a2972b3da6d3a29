package hakoiri.formats;

import hakoiri.level.Level;
import hakoiri.level.blocks.BlocksBuilder;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Sliding-block boards as people type them, or save them from a spreadsheet. {@link BoardSplitter} finds the boards of
 * the file. Each then goes through {@link BoardSections}, {@link CellParser}, {@link BlankEdges}, {@link WallFinder} and
 * {@link BlocksBuilder}. This format accepts every text that is not blank, so it is tried last.
 */
public final class TypedBoardFormat implements Format {
    private record BoardEntry(LineRange lines, String fallbackTitle) implements Entry {
        @Override
        public Reading read() throws InputError {
            TypedBoardReader reader = new TypedBoardReader(BoardSections.of(lines), true);
            Level level = reader.read(fallbackTitle).level();
            List<Phrase> notes = reader.notes();
            return notes.contains(Phrase.of("inferred.capitals"))
                    ? new Reading(level, notes, Optional.of(inSmallLetters(level.puzzle())))
                    : new Reading(level, notes);
        }

        private static Spelling inSmallLetters(Puzzle puzzle) {
            Map<String, String> names = new HashMap<>();
            puzzle.gridSymbols().forEach(name -> names.put(name.toLowerCase(Locale.ROOT), name));
            return Spelling.renamed(puzzle, names, Set.of("s"));
        }

        @Override
        public Comments comments() {
            return Comments.of(lines);
        }

        @Override
        public Optional<Board> readForEditing() throws InputError {
            return Optional.of(new TypedBoardReader(BoardSections.of(lines), false).read(fallbackTitle));
        }
    }

    @Override
    public List<Entry> read(Source source) throws InputError {
        List<LineRange> boards = BoardSplitter.split(source);
        List<Entry> entries = new ArrayList<>();
        for (LineRange lines : boards) {
            String title = Level.defaultTitle(source.name(), entries.size(), boards.size());
            boolean isLock = boards.size() > 1 && JoinedLock.isIn(lines);
            entries.add(isLock ? new JoinedLock(lines, title) : new BoardEntry(lines, title));
        }
        return entries;
    }
}
