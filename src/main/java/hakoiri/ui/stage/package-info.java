/** Pictures of a search that stand alone or side by side, without controls: for lessons and for comparisons. */
@NullMarked
package hakoiri.ui.stage;

import org.jspecify.annotations.NullMarked;
