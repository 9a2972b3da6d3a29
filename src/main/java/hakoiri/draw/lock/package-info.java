/** Pictures of the four-wheel lock. */
@NullMarked
package hakoiri.draw.lock;

import org.jspecify.annotations.NullMarked;
