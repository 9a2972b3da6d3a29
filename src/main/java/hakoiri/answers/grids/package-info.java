/** Reads boards that a program printed as grids, in whatever style its picture of the start shows. */
@NullMarked
package hakoiri.answers.grids;

import org.jspecify.annotations.NullMarked;
