/** Judges the order in which a student's search took its boards, and says what is probably wrong with it. */
@NullMarked
package hakoiri.audit;

import org.jspecify.annotations.NullMarked;
