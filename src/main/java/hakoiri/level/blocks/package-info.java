/** The clean notation of sliding-block puzzles. */
@NullMarked
package hakoiri.level.blocks;

import org.jspecify.annotations.NullMarked;
