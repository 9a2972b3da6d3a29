/**
 * Reads the level files that users bring. Such a file does not say what it is, so the reader has to guess, under two
 * rules: each guess that changes the puzzle gets a note, and what is ambiguous or wrong is refused with its place.
 *
 * <p>The work has four steps, and each step settles one question for those after it.
 *
 * <ol>
 *   <li><b>What is each line?</b> A {@link hakoiri.formats.SourceLine} gets its {@link hakoiri.formats.LineKind} when it
 *       is cut from the text: empty, a comment, a header, a whole board or a row. Its own characters decide, except that
 *       lines which begin with {@code #} are judged together, since a bare one may be a comment or a wall.
 *   <li><b>Where does each board end?</b> {@link hakoiri.formats.BoardSplitter} goes by empty lines and headers, and
 *       {@link hakoiri.formats.BoardLists} parts the boards that share a paragraph. They look at the kinds of lines and at
 *       the size and symbols of grids, and build no level. So a fault in the pieces of one board does not move the ends of
 *       others, and a file of thousands opens at once. {@link hakoiri.formats.StartAndGoal} then joins the one kind of file
 *       whose two grids are one board.
 *   <li><b>Which format is it in?</b> {@link hakoiri.formats.BoardText} sorts a board's lines into headers, name, grid
 *       and goal, and each {@link hakoiri.formats.Format} says how well they fit. A text that nearly fits is still given to
 *       that format, so that the error speaks of tiles or cars and not of a missing door. A typed board with a door or a
 *       goal comes first, so a new format cannot change the meaning of our own files; only tiles that would make a
 *       corridor or a box with no empty cell are taken from it.
 *   <li><b>What is the level?</b> When an {@link hakoiri.formats.Entry} is read, its format or {@link
 *       hakoiri.formats.TypedBoardReader} makes a puzzle of a {@link hakoiri.formats.Grid}. Every cell keeps its line and
 *       column, so any error can point into the file.
 * </ol>
 *
 * <p>Locks are apart, because line breaks mean nothing in the judge's format. {@link hakoiri.formats.Locks} tries the whole
 * text first, and gives way where its numbers are a board.
 *
 * <p>To add a format, implement {@link hakoiri.formats.Format} and list it in {@link hakoiri.formats.Match}. If it can be
 * written on one line, describe that line in {@link hakoiri.formats.OneLineBoards} too.
 */
@NullMarked
package hakoiri.formats;

import org.jspecify.annotations.NullMarked;
