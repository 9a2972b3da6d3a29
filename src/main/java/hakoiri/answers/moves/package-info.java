/** Reads lists of moves. */
@NullMarked
package hakoiri.answers.moves;

import org.jspecify.annotations.NullMarked;
