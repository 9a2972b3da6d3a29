/** Counts, paces and records a textbook search, by listening to it. */
@NullMarked
package hakoiri.search.watch;

import org.jspecify.annotations.NullMarked;
