package hakoiri.ui.search;

import hakoiri.answers.grids.SearchLog;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.audit.Report;
import hakoiri.puzzle.BoardIds;
import hakoiri.puzzle.Position;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A student's log as the window plays it.
 *
 * @param lines those of the file that are not empty, by their numbers, as far as they are kept
 * @param entryOfId for each board's id, its first taking. A marked board that never comes has its parent's.
 */
public record OpenedLog(Report report, NavigableMap<Integer, Line> lines, Map<String, Integer> entryOfId) {
    /** The window's tree is of little use beyond this, and the lines would only take its memory. */
    private static final int MOST_LINES = 500_000;

    /** Reads the file once more, so it belongs in the background. */
    public static OpenedLog of(Report report, HandIn file) {
        NavigableMap<Integer, Line> kept = new TreeMap<>();
        List<SearchLog.LoggedBoard> entries = report.replay().entries();
        int last = entries.get(entries.size() - 1).lastLine();
        file.read(all -> {
            while (all.hasNext() && kept.size() < MOST_LINES && kept.ceilingKey(last) == null) {
                Line line = all.next();
                if (!line.text().isBlank()) {
                    kept.putIfAbsent(line.number(), line);
                }
            }
            return kept;
        });
        BoardIds ids = report.plan().problem().puzzle().ids();
        Map<String, Integer> entryOfId = new HashMap<>();
        for (int entry = 0; entry < entries.size() && entries.get(entry).line() <= kept.lastKey(); entry++) {
            entryOfId.putIfAbsent(ids.idOf(entries.get(entry).board()), entry);
        }
        report.replay()
                .marked()
                .ifPresent(board ->
                        entryOfId.putIfAbsent(ids.idOf(board), report.replay().markedEntry()));
        return new OpenedLog(report, kept, entryOfId);
    }

    /** The grid of the board that was taken at this step, or of the selected one, with the caption above it. */
    Collection<Line> linesOf(int step, Optional<Position> selected) {
        List<SearchLog.LoggedBoard> entries = report.replay().entries();
        BoardIds ids = report.plan().problem().puzzle().ids();
        int index = selected.map(board -> entryOfId.getOrDefault(ids.idOf(board), -1))
                .orElse(Math.min(step, entries.size()) - 1);
        if (index < 0 || index >= entries.size()) {
            return List.of();
        }
        SearchLog.LoggedBoard entry = entries.get(index);
        // The line under the last grid may be its wall.
        int first = Math.max(
                entry.line() - 2, index == 0 ? 0 : entries.get(index - 1).lastLine() + 2);
        return lines.subMap(Math.min(first, entry.line()), true, entry.lastLine(), true)
                .values();
    }
}
