/** The map of a maze, which is its box with a search painted on the cells. */
@NullMarked
package hakoiri.draw.maze;

import org.jspecify.annotations.NullMarked;
