/** Text to puzzle and back, and the levels that ship with the program. */
@NullMarked
package hakoiri.level;

import org.jspecify.annotations.NullMarked;
