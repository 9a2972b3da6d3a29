/** What the window needs of each kind of puzzle: its view and its editor. The registry in {@code kinds} lists them. */
@NullMarked
package hakoiri.ui.kinds;

import org.jspecify.annotations.NullMarked;
