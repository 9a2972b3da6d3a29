/** The solver pane: the solution, the tree and the depths. It knows no kind of puzzle. */
@NullMarked
package hakoiri.ui.solver;

import org.jspecify.annotations.NullMarked;
