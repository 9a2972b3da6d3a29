/** The table that gives each kind of puzzle its painter. */
@NullMarked
package hakoiri.draw.painters;

import org.jspecify.annotations.NullMarked;
