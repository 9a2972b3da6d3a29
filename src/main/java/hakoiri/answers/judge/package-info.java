/** Plays what an answer claims by the rule book, and gives the verdict. */
@NullMarked
package hakoiri.answers.judge;

import org.jspecify.annotations.NullMarked;
