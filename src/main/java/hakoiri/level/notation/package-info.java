/** What the notations of all kinds of puzzle share. */
@NullMarked
package hakoiri.level.notation;

import org.jspecify.annotations.NullMarked;
