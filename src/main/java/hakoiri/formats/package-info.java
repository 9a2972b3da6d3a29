/**
 * Reads the files that users bring, which may need guesses: boards typed by hand, spreadsheets and other programs'
 * formats. The result is a level with a note for each guess. Start at {@link hakoiri.formats.LevelImporter}.
 */
@NullMarked
package hakoiri.formats;

import org.jspecify.annotations.NullMarked;
