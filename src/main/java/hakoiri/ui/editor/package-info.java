/** The level editor. */
@NullMarked
package hakoiri.ui.editor;

import org.jspecify.annotations.NullMarked;
