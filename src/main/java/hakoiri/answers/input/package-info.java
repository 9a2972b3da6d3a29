/** The lines of a file that a student handed in. */
@NullMarked
package hakoiri.answers.input;

import org.jspecify.annotations.NullMarked;
