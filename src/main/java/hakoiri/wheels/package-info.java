/** The rules of the four-wheel lock. */
@NullMarked
package hakoiri.wheels;

import org.jspecify.annotations.NullMarked;
