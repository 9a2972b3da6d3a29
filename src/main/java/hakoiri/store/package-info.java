/** What is remembered between runs: games, scores and settings, as plain text. */
@NullMarked
package hakoiri.store;

import org.jspecify.annotations.NullMarked;
