/** Ways to get a level: the chooser, files, the clipboard, a random one, a new lock. */
@NullMarked
package hakoiri.ui.levels;

import org.jspecify.annotations.NullMarked;
