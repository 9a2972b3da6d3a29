package hakoiri.cli;

import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.Outcome;
import hakoiri.search.Progress;

/** What {@code solve} has to say of one board. */
record Result(String title, Problem problem, Algorithm algorithm, Outcome<MoveSequence> outcome, Progress progress) {}
