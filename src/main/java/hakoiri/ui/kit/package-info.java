/** Small parts that every pane and dialog is built from. */
@NullMarked
package hakoiri.ui.kit;

import org.jspecify.annotations.NullMarked;
