/** The family as kokeshi dolls, drawn with shapes alone. */
@NullMarked
package hakoiri.draw.doll;

import org.jspecify.annotations.NullMarked;
