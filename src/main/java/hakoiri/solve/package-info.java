/** Solving and analysing a problem. {@code Solver} is the only place that picks a search. */
@NullMarked
package hakoiri.solve;

import org.jspecify.annotations.NullMarked;
