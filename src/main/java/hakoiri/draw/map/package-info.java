/** Pictures of the map of every board. */
@NullMarked
package hakoiri.draw.map;

import org.jspecify.annotations.NullMarked;
