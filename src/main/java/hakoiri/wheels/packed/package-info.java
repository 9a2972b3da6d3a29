/** The lock in the forms that the searches take. */
@NullMarked
package hakoiri.wheels.packed;

import org.jspecify.annotations.NullMarked;
