/** A search's tree, as a drawing and as a list. */
@NullMarked
package hakoiri.ui.tree;

import org.jspecify.annotations.NullMarked;
