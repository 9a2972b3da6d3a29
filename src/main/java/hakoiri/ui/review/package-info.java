/** What follows a game: its result, and the review of its moves. */
@NullMarked
package hakoiri.ui.review;

import org.jspecify.annotations.NullMarked;
