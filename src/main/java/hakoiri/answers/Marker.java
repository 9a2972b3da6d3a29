package hakoiri.answers;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.Verdict;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Marks the answers of a class to a set of levels: it pairs each file with its level, and sets it beside the optimum. */
public final class Marker {

    /**
     * The verdict on one file.
     *
     * @param level its number in the set, from 1, if it is known
     * @param solved what the solver made of the problem that the answer was judged against
     */
    public record Mark(String file, OptionalInt level, Verdict verdict, Optional<SearchResult> solved) {
        public Optional<Integer> optimum() {
            return solved.flatMap(SearchResult::found).map(MoveSequence::length);
        }

        /** Known only for a win on a level whose optimum is. */
        public Optional<Boolean> isShortest() {
            return optimum().filter(any -> verdict.wins()).map(least -> verdict.length() == least);
        }
    }

    private final List<Checker> levels;
    private final LevelSet set;
    private final Function<Problem, SearchResult> solver;
    private final Map<Problem, SearchResult> results = new HashMap<>();

    /** The solver is asked once for each level that has an answer. */
    public Marker(List<Checker> levels, Function<Problem, SearchResult> solver) {
        this.levels = levels;
        set = new LevelSet(
                levels.stream().map(level -> level.problem().puzzle()).toList());
        this.solver = solver;
    }

    public Mark mark(HandIn file) {
        if (levels.size() == 1) {
            return markAgainst(0, file);
        }
        OptionalInt named = set.namedBy(file.name());
        OptionalInt drawn = set.drawnIn(file);
        if (drawn.isPresent()) {
            Mark mark = markAgainst(drawn.getAsInt(), file);
            return named.isEmpty() || named.equals(drawn)
                    ? mark
                    : new Mark(
                            mark.file(),
                            mark.level(),
                            mark.verdict()
                                    .withNotes(List.of(Phrase.of(
                                            "answer.note.otherName", drawn.getAsInt() + 1, named.getAsInt() + 1))),
                            mark.solved());
        }
        Optional<Mark> byName =
                named.stream().mapToObj(level -> markAgainst(level, file)).findFirst();
        if (byName.isPresent() && byName.get().verdict().wins()) {
            return byName.get();
        }
        OptionalInt won = IntStream.range(0, levels.size())
                .filter(level -> levels.get(level).wins(file))
                .findFirst();
        if (won.isPresent()) {
            return refuse(
                    file.name(),
                    Phrase.of(
                            named.isPresent() ? "answer.winsElsewhere" : "answer.winsUnnamed",
                            won.getAsInt() + 1,
                            named.orElse(0) + 1));
        }
        return byName.orElseGet(() -> refuse(file.name(), Phrase.of("answer.noLevel", levels.size())));
    }

    /** The mark of a file that cannot be judged. */
    public Mark refuse(String file, Phrase reason) {
        OptionalInt level = levels.size() == 1 ? OptionalInt.of(0) : set.namedBy(file);
        Problem problem = levels.get(level.orElse(0)).problem();
        return level.isPresent()
                ? markOf(file, level.getAsInt(), Verdict.unreadable(problem, 0, reason))
                : new Mark(file, level, Verdict.unreadable(problem, 0, reason), Optional.empty());
    }

    private Mark markAgainst(int level, HandIn file) {
        return markOf(file.name(), level, levels.get(level).check(file, this::solve));
    }

    private Mark markOf(String file, int level, Verdict verdict) {
        return new Mark(file, OptionalInt.of(level + 1), verdict, Optional.of(solve(verdict.problem())));
    }

    private SearchResult solve(Problem problem) {
        return results.computeIfAbsent(problem, solver);
    }
}
