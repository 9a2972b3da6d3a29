/** Searches over boards packed into {@code long}s. Nothing here knows what the bits mean. */
@NullMarked
package hakoiri.search;

import org.jspecify.annotations.NullMarked;
