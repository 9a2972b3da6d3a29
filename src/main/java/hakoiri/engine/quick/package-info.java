/** Finds some solution of a board that is too big to search whole, and shortens it. */
@NullMarked
package hakoiri.engine.quick;

import org.jspecify.annotations.NullMarked;
