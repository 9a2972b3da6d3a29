/** The main window's menus, bars and help. */
@NullMarked
package hakoiri.ui.window;

import org.jspecify.annotations.NullMarked;
