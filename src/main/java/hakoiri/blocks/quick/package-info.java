/** What the quick search knows of sliding blocks: their features, and a search by pushes for large boxes. */
@NullMarked
package hakoiri.blocks.quick;

import org.jspecify.annotations.NullMarked;
