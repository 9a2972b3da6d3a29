/** The commands, their output and their exit codes. */
@NullMarked
package hakoiri.cli;

import org.jspecify.annotations.NullMarked;
