/** The lock in the form that the tuned searches take. */
@NullMarked
package hakoiri.wheels.packed;

import org.jspecify.annotations.NullMarked;
