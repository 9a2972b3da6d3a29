/** The map of a level: every board as a point in the plane, near the boards that are few steps from it. */
@NullMarked
package hakoiri.map;

import org.jspecify.annotations.NullMarked;
