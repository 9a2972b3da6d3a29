/** Searches that are tuned for speed and memory, over boards packed into arrays. Tests hold them against the textbook's. */
@NullMarked
package hakoiri.search.fast;

import org.jspecify.annotations.NullMarked;
