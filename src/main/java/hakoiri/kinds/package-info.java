/** The registry of the kinds of puzzle. It is the only place that decides which kind a puzzle belongs to. */
@NullMarked
package hakoiri.kinds;

import org.jspecify.annotations.NullMarked;
