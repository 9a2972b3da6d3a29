package hakoiri.formats;

import hakoiri.blocks.Terrain;
import hakoiri.level.Level;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One board of a file. It is a typed board if it can be read as one, and otherwise in the format that fits it best.
 *
 * @param secondGrid the lines after an empty one that its format takes for the goal, if there are any
 * @param isInList whether it is one line among boards of one line each, and so no typed board
 * @param notes what was guessed in splitting the file
 */
record BoardEntry(
        List<SourceLine> lines, List<SourceLine> secondGrid, boolean isInList, List<Phrase> notes, String fallbackTitle)
        implements Entry {
    BoardEntry(List<SourceLine> lines, boolean isInList) {
        this(lines, List.of(), isInList, List.of(), "");
    }

    BoardEntry withLines(List<SourceLine> own, List<SourceLine> second) {
        return new BoardEntry(own, second, isInList, notes, fallbackTitle);
    }

    BoardEntry with(String title, List<Phrase> moreNotes) {
        return new BoardEntry(
                lines,
                secondGrid,
                isInList,
                Stream.concat(notes.stream(), moreNotes.stream()).toList(),
                title);
    }

    @Override
    public Reading read() throws InputError {
        try {
            return readAlone().withNotesFirst(notes);
        } catch (InputError refusal) {
            throw Prose.refusalOf(lines.stream()).orElse(refusal);
        }
    }

    private Reading readAlone() throws InputError {
        Optional<Match> match = Match.of(lines, fallbackTitle);
        if (match.isPresent() && !secondGrid.isEmpty()) {
            return match.get()
                    .withGoal(new GridText(secondGrid).withoutComments())
                    .read();
        }
        if (isInList || match.filter(best -> best.fit() == Format.Fit.SURE).isPresent()) {
            return match.orElseThrow(() -> lines.get(lines.size() - 1).start().error("foreign.unlike"))
                    .read();
        }
        if (match.filter(Match::isOwn).isEmpty() && Locks.isJoined(lines)) {
            return Locks.readJoined(lines);
        }
        Reading typed;
        try {
            typed = new TypedBoardReader(BoardText.of(lines, fallbackTitle), true).read();
        } catch (InputError refusal) {
            return match.orElseThrow(() -> refusal).read();
        }
        // Where nothing could move, the typed reading has taken the gap of tiles for a piece, a wall or a gate.
        if (match.filter(Match::isTiles).isPresent() && isFull(typed.level())) {
            return match.get().read();
        }
        // With a goal, another format could only give the same puzzle.
        return typed.withNotesFirst(
                match.filter(other -> !other.text().hasGoal() && other.reading().isPresent()).stream()
                        .map(other ->
                                Phrase.of("foreign.couldBe", other.format().name()))
                        .toList());
    }

    private static boolean isFull(Level level) {
        return Board.of(level)
                .map(Board::puzzle)
                .filter(blocks -> blocks.pieces().stream()
                                .mapToInt(piece -> piece.shape().size())
                                .sum()
                        >= blocks.box().cells().stream()
                                .filter(cell -> blocks.box().at(cell) == Terrain.FLOOR)
                                .count())
                .isPresent();
    }

    /** What it reads as, unless it has a fault. */
    Optional<Reading> reading() {
        try {
            return Optional.of(read());
        } catch (InputError refused) {
            return Optional.empty();
        }
    }

    @Override
    public Comments comments() {
        return Comments.of(lines.get(0), lines.get(lines.size() - 1).number());
    }

    @Override
    public Optional<Board> readForEditing() throws InputError {
        Optional<Reading> playable = reading();
        Level level = (playable.isPresent()
                        ? playable.get()
                        : new TypedBoardReader(BoardText.of(lines, fallbackTitle), false).read())
                .level();
        return Board.of(level);
    }
}
