/** Lessons as they are written in text files: slides, each with a level, its searches and its words. */
@NullMarked
package hakoiri.lesson;

import org.jspecify.annotations.NullMarked;
