/** Shows and animates the puzzle being played, and turns keys and the mouse into steps. */
@NullMarked
package hakoiri.ui.board;

import org.jspecify.annotations.NullMarked;
