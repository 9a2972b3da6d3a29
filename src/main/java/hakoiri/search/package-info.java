/**
 * State-space search as the textbooks give it. Read {@code StateSpace} and {@code Node} first, and then any algorithm:
 * {@code BreadthFirst}, {@code DepthFirst}, {@code IterativeDeepening}, {@code GreedyBestFirst}, {@code AStar} or
 * {@code IdaStar}. They are alike on purpose, so that each can be read alone. Their calls to a {@code SearchListener} only
 * report what happens.
 */
@NullMarked
package hakoiri.search;

import org.jspecify.annotations.NullMarked;
