/** What the window has open: the level with its models, and what outlives a level. */
@NullMarked
package hakoiri.ui.session;

import org.jspecify.annotations.NullMarked;
