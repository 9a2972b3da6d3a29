package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hakoiri.draw.LockPainter;
import hakoiri.kinds.PuzzleKind;
import hakoiri.kinds.PuzzleKinds;
import hakoiri.level.Headers;
import hakoiri.level.InputError;
import hakoiri.level.Level;
import hakoiri.level.Notation;
import hakoiri.puzzle.Position;
import hakoiri.testing.Boards;
import hakoiri.ui.kinds.LockUi;
import hakoiri.wheels.Lock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A kind of puzzle that brings only a notation can be opened from a file, with its own headers and errors. */
class NewKindTest {
    /** A lock in a notation of its own, such as "dial", under a header that gives the target. */
    private static final class DialNotation implements Notation<Lock> {
        @Override
        public boolean recognises(String firstLine) {
            return firstLine.equals("dial");
        }

        @Override
        public List<String> headerKeys() {
            return List.of("target");
        }

        @Override
        public Lock read(Headers headers, List<InputError.Place> body) {
            return new Lock(
                    0, Integer.parseInt(headers.get("target").orElseThrow().value()), new BitSet());
        }

        @Override
        public String body(Lock lock, Position position) {
            return "dial\n";
        }
    }

    private static List<Entry> open(String text) throws InputError {
        List<PuzzleKind<?>> kinds = new ArrayList<>(PuzzleKinds.all());
        kinds.add(0, new PuzzleKind<>(Lock.class, new DialNotation(), List.of(), LockPainter::new, LockUi::new));
        return LevelImporter.read(new Source("f", text), kinds);
    }

    @Test
    void itsFilesOpen() throws InputError {
        Level level = open("title: Dial\ntarget: 12\n\ndial\n").get(0).read().level();
        assertThat(level.title()).isEqualTo("Dial");
        assertThat(Boards.solution(level).length()).isEqualTo(3);
    }

    @Test
    void itsErrorsAreItsOwn() {
        assertThatExceptionOfType(InputError.class)
                .isThrownBy(() -> open("maiden: D\n\ndial\n"))
                .withMessage("f:1:1: input.unknownHeader");
    }

    @Test
    void typedBoardsStillOpen() throws InputError {
        assertThat(Boards.picture(open("#####\n#D0.S\n#####\n").get(0).read().level()))
                .isEqualTo("#####/#D#.S/#####");
    }
}
