/** What every puzzle has in common: positions, steps and metrics. */
@NullMarked
package hakoiri.puzzle;

import org.jspecify.annotations.NullMarked;
