/** The algorithms side by side. */
@NullMarked
package hakoiri.ui.compare;

import org.jspecify.annotations.NullMarked;
