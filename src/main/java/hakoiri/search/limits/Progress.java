package hakoiri.search.limits;

import java.time.Duration;
import java.util.OptionalInt;

/**
 * How far a search has come.
 *
 * @param depth the depth of the boards that it is looking for; for iterative deepening, the current limit
 * @param stored how many different boards it holds
 * @param expanded how many times it has gone through a board's moves
 * @param tablesPercent how much of its heuristic's tables is built, while it waits for them
 */
public record Progress(int depth, long stored, long expanded, Duration elapsed, OptionalInt tablesPercent) {}
