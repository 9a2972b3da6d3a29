package hakoiri.cli;

import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Progress;
import hakoiri.solve.Algorithm;
import hakoiri.solve.SearchResult;

/** What {@code solve} has to say of one board. */
record Result(String title, Problem problem, Algorithm algorithm, SearchResult outcome, Progress progress) {}
