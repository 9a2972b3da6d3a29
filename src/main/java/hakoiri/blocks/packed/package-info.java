/** Boards of sliding blocks packed into a few words, and their moves worked out on those words. */
@NullMarked
package hakoiri.blocks.packed;

import org.jspecify.annotations.NullMarked;
