/** Makes new levels with a chosen optimum. */
@NullMarked
package hakoiri.generate;

import org.jspecify.annotations.NullMarked;
