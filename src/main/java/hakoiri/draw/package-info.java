/** Paints puzzles on any {@code Graphics2D}, without Swing, so that the window and image files show the same picture. */
@NullMarked
package hakoiri.draw;

import org.jspecify.annotations.NullMarked;
