/** The desktop program, and the only home of Swing and AWT. */
@NullMarked
package hakoiri.ui;

import org.jspecify.annotations.NullMarked;
