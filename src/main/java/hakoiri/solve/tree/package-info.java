/** A search's tree as boards, named moves and text. */
@NullMarked
package hakoiri.solve.tree;

import org.jspecify.annotations.NullMarked;
