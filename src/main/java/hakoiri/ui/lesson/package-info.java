/** Presents a lesson's slides in the place of the game. */
@NullMarked
package hakoiri.ui.lesson;

import org.jspecify.annotations.NullMarked;
