/** A game in progress: its history, its score and its hints. */
@NullMarked
package hakoiri.play;

import org.jspecify.annotations.NullMarked;
