package hakoiri.answers;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.SearchResult;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Marks the answers of a class to a set of levels: it pairs each file with its levels, and sets it beside the optimum. */
public final class Marker {
    /**
     * The verdict on one file, for one level.
     *
     * @param level its number in the set, from 1, if it is known
     * @param solved what the solver made of the problem that the answer was judged against
     */
    public record Mark(String file, OptionalInt level, AnswerVerdict verdict, Optional<SearchResult> solved) {
        public Optional<Integer> optimum() {
            return solved.flatMap(SearchResult::found).map(MoveSequence::length);
        }

        /** Known only for a win on a level whose optimum is. */
        public Optional<Boolean> isShortest() {
            return optimum().filter(any -> verdict.wins()).map(least -> verdict.length() == least);
        }
    }

    private final SortedMap<Integer, Checker> levels;
    private final int size;
    private final Pairing pairing;
    private final Function<Problem, SearchResult> solver;
    private final Map<Problem, SearchResult> results = new HashMap<>();

    /**
     * @param levels at least one, by their numbers in the set. A board that could not be read is left out.
     * @param size how many boards the set has, those included
     * @param solver is asked once for each level that has an answer
     */
    public Marker(SortedMap<Integer, Checker> levels, int size, Function<Problem, SearchResult> solver) {
        this.levels = levels;
        this.size = size;
        this.solver = solver;
        SortedMap<Integer, Puzzle> puzzles = new TreeMap<>();
        levels.forEach((number, level) -> puzzles.put(number, level.problem().puzzle()));
        pairing = new Pairing(puzzles, size);
    }

    /** A mark for each level that the file answers. */
    public List<Mark> mark(HandIn file) {
        if (size == 1) {
            return List.of(markAgainst(1, file, List.of()));
        }
        OptionalInt named = pairing.namedBy(file.name());
        List<Pairing.Part> parts = pairing.partsOf(file);
        if (parts.size() == 1
                && named.isPresent()
                && named.getAsInt() != parts.get(0).level()) {
            int drawn = parts.get(0).level();
            return List.of(
                    markAgainst(drawn, file, List.of(Phrase.of("answer.note.otherName", drawn, named.getAsInt()))));
        }
        return parts.isEmpty()
                ? List.of(markByName(file, named))
                : parts.stream()
                        .map(part -> markAgainst(part.level(), part.file(), List.of()))
                        .toList();
    }

    private Mark markByName(HandIn file, OptionalInt named) {
        if (named.isPresent() && !levels.containsKey(named.getAsInt())) {
            return refuse(file.name(), Phrase.of("answer.badLevel", named.getAsInt()));
        }
        Optional<Mark> byName = named.stream()
                .mapToObj(level -> markAgainst(level, file, List.of()))
                .findFirst();
        if (byName.isPresent() && byName.get().verdict().wins()) {
            return byName.get();
        }
        return levels.entrySet().stream()
                .filter(level -> level.getValue().wins(file))
                .findFirst()
                .map(won -> Phrase.of(
                        named.isPresent() ? "answer.winsElsewhere" : "answer.winsUnnamed",
                        won.getKey(),
                        named.orElse(0)))
                .map(reason -> refuse(file.name(), reason))
                .or(() -> byName)
                .orElseGet(() -> refuse(file.name(), Phrase.of("answer.noLevel", size)));
    }

    private Mark refuse(String file, Phrase reason) {
        return refuse(file, new InputError(InputError.Place.wholeOf(file), reason));
    }

    /** The mark of a file that cannot be judged. */
    public Mark refuse(String file, InputError error) {
        OptionalInt level = size == 1 ? OptionalInt.of(1) : pairing.namedBy(file);
        Checker checker = levels.get(level.orElse(0));
        return checker != null
                ? markOf(file, level.getAsInt(), checker.refusal(error))
                : new Mark(file, level, levels.values().iterator().next().refusal(error), Optional.empty());
    }

    private Mark markAgainst(int level, HandIn file, List<Phrase> notes) {
        return markOf(
                file.name(),
                level,
                requireNonNull(levels.get(level)).check(file, this::solve).withNotes(notes));
    }

    private Mark markOf(String file, int level, AnswerVerdict verdict) {
        return new Mark(file, OptionalInt.of(level), verdict, Optional.of(solve(verdict.problem())));
    }

    private SearchResult solve(Problem problem) {
        return results.computeIfAbsent(problem, solver);
    }
}
