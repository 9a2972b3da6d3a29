/** Tuned searches that prove a solution shortest. */
@NullMarked
package hakoiri.engine.exact;

import org.jspecify.annotations.NullMarked;
