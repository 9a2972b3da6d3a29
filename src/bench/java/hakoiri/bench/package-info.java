/** Measures speed and memory, beside the native solvers when they are at hand. Run it with {@code make bench}. */
@NullMarked
package hakoiri.bench;

import org.jspecify.annotations.NullMarked;
