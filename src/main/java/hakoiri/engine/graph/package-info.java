/** The graph of all boards that can be reached, and the distances in it. */
@NullMarked
package hakoiri.engine.graph;

import org.jspecify.annotations.NullMarked;
