/** The translation between positions and the packed boards of the engine. */
@NullMarked
package hakoiri.puzzle.packed;

import org.jspecify.annotations.NullMarked;
