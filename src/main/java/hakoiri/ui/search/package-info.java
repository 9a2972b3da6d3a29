/** The user's search: its model, its controls, its pseudocode and its solution. */
@NullMarked
package hakoiri.ui.search;

import org.jspecify.annotations.NullMarked;
