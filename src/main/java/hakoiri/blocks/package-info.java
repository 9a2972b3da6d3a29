/** Sliding blocks: the box, the pieces, the rules, and their packed form for the search. */
@NullMarked
package hakoiri.blocks;

import org.jspecify.annotations.NullMarked;
