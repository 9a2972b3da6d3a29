/** Time, memory and cancelling, and how a job that has those limits ends. */
@NullMarked
package hakoiri.search.limits;

import org.jspecify.annotations.NullMarked;
