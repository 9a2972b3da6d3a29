/** What the user has chosen to see: the pane on show, and the stored preferences. */
@NullMarked
package hakoiri.ui.settings;

import org.jspecify.annotations.NullMarked;
