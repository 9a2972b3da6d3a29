/** A search tree as a diagram: where its nodes go, which part is in view, and how it looks from near and from far. */
@NullMarked
package hakoiri.draw.tree;

import org.jspecify.annotations.NullMarked;
