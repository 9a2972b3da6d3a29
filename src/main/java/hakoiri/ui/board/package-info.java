/** Draws each kind of puzzle, and turns keys and the mouse into steps. */
@NullMarked
package hakoiri.ui.board;

import org.jspecify.annotations.NullMarked;
