package hakoiri.cli;

import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.Progress;
import hakoiri.solve.Algorithm;

/** What {@code solve} has to say of one board. */
record Result(String title, Problem problem, Algorithm algorithm, Outcome<MoveSequence> outcome, Progress progress) {}
