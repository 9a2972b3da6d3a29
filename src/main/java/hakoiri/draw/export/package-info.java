/** Whole pictures with their titles, and writing them as PNG or SVG. */
@NullMarked
package hakoiri.draw.export;

import org.jspecify.annotations.NullMarked;
