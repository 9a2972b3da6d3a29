/**
 * Judges a student's search by the boards that it took.
 *
 * <p>Right searches differ in many ways: when they test for the win, when they mark a board, how they break ties, which heuristic
 * they use. A log is therefore not held against one model of its algorithm. A fault is only what no right search could have done,
 * and each kind has a small {@code Proof} over one {@code LogGraph} of the log's own boards.
 *
 * <p>A log does not say what its program counts as a move, whether mirror images are one board, or whether a caption belongs to the
 * grid above or below. Each combination is a {@code LogReading}, and the log is faulty only if it is so in all of them.
 *
 * <p>Guesses are kept apart from proofs. An {@code OrderGuess} is a ranking that would give the log's order, and {@code Causes}
 * names a likely bug only where assuming it makes the fault go away.
 */
@NullMarked
package hakoiri.audit;

import org.jspecify.annotations.NullMarked;
