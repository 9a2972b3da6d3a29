/** The four-wheel lock: its presses, and their packed form for a search. */
@NullMarked
package hakoiri.wheels;

import org.jspecify.annotations.NullMarked;
