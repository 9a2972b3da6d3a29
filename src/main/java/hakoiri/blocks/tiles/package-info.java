/** The 8-puzzle, the 15-puzzle and their kin: a rectangle of singles with one gap and a goal for each. */
@NullMarked
package hakoiri.blocks.tiles;

import org.jspecify.annotations.NullMarked;
