/**
 * Reads a solution as a student's program prints it, and judges it by the rule book.
 *
 * <p>A verdict must be a proof. A reader that tries many readings and keeps the best cannot give one, because a reading that
 * overlooks the wrong move is the best. So the work has three stages, and none looks back.
 *
 * <ol>
 *   <li><b>Scan.</b> {@code LineScanner} says of each line whether it is moves, part of a grid, or text. It goes by looks alone.
 *       The style of the grids is learnt from the file's picture of the start ({@code grids}), and the moves follow a small
 *       grammar for each kind of level ({@code moves}). A line that one other token would turn into a line like its neighbours
 *       is a mistyped move, and a block that nearly is a board is a faulty grid. Both are kept, and make their game unreadable.
 *   <li><b>Group.</b> {@code Games} counts the moves and the grids to see which of them are the game. It plays them all as one
 *       game, and also each run that no text breaks, since a file may have a solution for each algorithm.
 *   <li><b>Judge.</b> An {@code Attempt} plays one game under every set of conventions that its moves leave open, such as whether
 *       D is down or <i>direita</i>. A convention changes what a move means, but every reading gets every move. Only this stage
 *       knows the rules ({@code judge}).
 * </ol>
 *
 * <p>A win proves itself: moves that are read wrongly do not win by accident. Blame does not, so wherever the scan had a doubt,
 * a game that fails is unreadable, and not illegal.
 *
 * <p>The stages run together as the lines stream past, so memory does not grow with the file.
 */
@NullMarked
package hakoiri.answers;

import org.jspecify.annotations.NullMarked;
