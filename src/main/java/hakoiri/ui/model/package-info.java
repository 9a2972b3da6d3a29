/** What the window shows, apart from how: the game, the search, the playback and the hints. All on the event thread. */
@NullMarked
package hakoiri.ui.model;

import org.jspecify.annotations.NullMarked;
