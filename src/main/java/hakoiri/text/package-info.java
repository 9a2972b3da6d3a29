/** The program's words, in each language that it speaks. */
@NullMarked
package hakoiri.text;

import org.jspecify.annotations.NullMarked;
