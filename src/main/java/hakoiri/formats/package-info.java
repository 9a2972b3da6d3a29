/**
 * Reads the files that users bring, which may need guesses. {@link hakoiri.formats.BoardSplitter} finds the boards of a
 * file. Each is read as a typed board by {@link hakoiri.formats.TypedBoardReader}, or else offered to the {@link
 * hakoiri.formats.Format}s of other people. The result is a level with a note for each guess.
 */
@NullMarked
package hakoiri.formats;

import org.jspecify.annotations.NullMarked;
