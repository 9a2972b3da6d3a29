/** What every puzzle has in common: positions, steps, metrics, and solving it with a search. */
@NullMarked
package hakoiri.puzzle;

import org.jspecify.annotations.NullMarked;
