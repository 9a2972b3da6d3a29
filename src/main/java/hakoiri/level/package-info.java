/** Levels, the catalogue of shipped levels, and the strict reader and the writer of the clean notation. */
@NullMarked
package hakoiri.level;

import org.jspecify.annotations.NullMarked;
