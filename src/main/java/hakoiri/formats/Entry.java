package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.tiles.TileGoal;
import hakoiri.level.Level;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One of the levels in a file. It is parsed only when it is asked for, so an error in one level does not affect the
 * others, and a file of many levels opens quickly.
 */
public interface Entry {
    /**
     * A level as the importer understood it.
     *
     * @param notes one for each guess that was made
     * @param aliases each symbol of the text that the reader renamed, with the name that its piece has now
     * @param suppliedGoal for tiles whose text gives no goal
     */
    record Reading(Level level, List<Phrase> notes, Map<String, String> aliases, Optional<SuppliedGoal> suppliedGoal) {
        public Reading(Level level, List<Phrase> notes) {
            this(level, notes, Map.of(), Optional.empty());
        }

        /** The level with each other named goal, if its tiles got gap-last only because nothing said otherwise. */
        public Map<TileGoal, Level> otherGoals() {
            Map<TileGoal, Level> others = new EnumMap<>(TileGoal.class);
            suppliedGoal
                    .filter(SuppliedGoal::isDefault)
                    .ifPresent(supplied -> supplied.goal()
                            .others()
                            .forEach(goal -> others.put(goal, withGoal(goal).level())));
            return others;
        }

        /** The reading with the user's choice for a supplied goal. A goal that the text gives stays. */
        public Reading withGoal(TileGoal goal) {
            Optional<BlocksPuzzle> tiles = Board.of(level).map(Board::puzzle);
            if (suppliedGoal.isEmpty() || tiles.isEmpty()) {
                return this;
            }
            SuppliedGoal old = suppliedGoal.get();
            SuppliedGoal chosen = new SuppliedGoal(goal, false);
            return new Reading(
                    goal == old.goal()
                            ? level
                            : level.with(tiles.flatMap(goal::applyTo).orElseThrow()),
                    notes.stream()
                            .map(note -> note.equals(old.note()) ? chosen.note() : note)
                            .toList(),
                    aliases,
                    Optional.of(chosen));
        }

        /** The notes as one sentence, if there are any. */
        public Optional<Phrase> summary() {
            return notes.isEmpty() ? Optional.empty() : Optional.of(Phrase.of("inferred", Phrase.joined(notes)));
        }

        Reading withNotesFirst(List<Phrase> first) {
            return new Reading(
                    level, Stream.concat(first.stream(), notes.stream()).toList(), aliases, suppliedGoal);
        }

        Reading withAliases(Map<String, String> renamed) {
            return new Reading(level, notes, Map.copyOf(renamed), suppliedGoal);
        }
    }

    /** A level of sliding blocks, with its puzzle under its own type. */
    record Board(Level level, BlocksPuzzle puzzle) {
        /** Nothing if the level is of another kind than sliding blocks. */
        static Optional<Board> of(Level level) {
            return level.puzzle() instanceof BlocksPuzzle blocks
                    ? Optional.of(new Board(level, blocks))
                    : Optional.empty();
        }
    }

    /** An entry that has been read already. */
    record Known(Reading read, Comments comments, String fallbackTitle) implements Entry {}

    static Entry of(Level level) {
        return of(new Reading(level, List.of()));
    }

    static Entry of(Reading reading) {
        return of(reading, Comments.NONE);
    }

    static Entry of(Reading reading, Comments comments) {

        return new Known(reading, comments, reading.level().title());
    }

    /** The entries of a file whose levels have been read already, with no guesses. */
    static List<Entry> allOf(String name, List<Level> levels) {
        return IntStream.range(0, levels.size())
                .<Entry>mapToObj(index -> new Known(
                        new Reading(levels.get(index), List.of()),
                        Comments.NONE,
                        Level.defaultTitle(name, index, levels.size())))
                .toList();
    }

    /** What to call the level if it has no title, or cannot be read. */
    String fallbackTitle();

    Reading read() throws InputError;

    /** The entry with this goal, if it is tiles that give none. */
    default Entry withGoal(TileGoal goal) {
        record WithGoal(Entry entry, TileGoal chosen, String fallbackTitle) implements Entry {
            @Override
            public Reading read() throws InputError {
                return entry.read().withGoal(chosen);
            }

            @Override
            public Comments comments() {
                return entry.comments();
            }
        }
        return new WithGoal(this, goal, fallbackTitle());
    }

    /** What its author wrote around the level, for the editor to keep. */
    default Comments comments() {
        return Comments.NONE;
    }

    /**
     * Reads a board for the editor, where it may still lack its door or its maiden. The result is empty if the editor
     * cannot draw this entry.
     */
    default Optional<Board> readForEditing() throws InputError {
        return Optional.empty();
    }
}
