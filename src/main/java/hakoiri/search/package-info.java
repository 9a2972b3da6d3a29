/**
 * State-space search as the textbooks give it. Read {@code StateSpace} and {@code Node} first, and then any algorithm:
 * {@code BreadthFirst}, {@code DepthFirst}, {@code IterativeDeepening}, {@code GreedyBestFirst}, {@code AStar} or
 * {@code IdaStar}. They only search. {@code SearchMonitor} listens to them, and does the counting, pausing and recording.
 */
@NullMarked
package hakoiri.search;

import org.jspecify.annotations.NullMarked;
