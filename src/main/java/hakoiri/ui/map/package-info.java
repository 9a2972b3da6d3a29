/** The map of every board, with the search marked on it. */
@NullMarked
package hakoiri.ui.map;

import org.jspecify.annotations.NullMarked;
