/** Pictures of sliding blocks: the box, its pieces and its goals. */
@NullMarked
package hakoiri.draw.blocks;

import org.jspecify.annotations.NullMarked;
