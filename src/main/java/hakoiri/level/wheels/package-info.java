/** The clean notation of locks. */
@NullMarked
package hakoiri.level.wheels;

import org.jspecify.annotations.NullMarked;
