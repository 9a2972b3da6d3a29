/** Stores games, scores and settings between runs, as plain text. */
@NullMarked
package hakoiri.store;

import org.jspecify.annotations.NullMarked;
