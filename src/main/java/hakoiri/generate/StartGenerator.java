package hakoiri.generate;

import hakoiri.engine.graph.DistanceMap;
import hakoiri.level.Level;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes different starts for one level, all equally far from a win. They are positions that the level's own start can
 * reach. If the level can be mapped, they are drawn from all such positions; otherwise each is scrambled from a win.
 */
public final class StartGenerator {
    /** A fixed number, and not what the memory holds, so that a seed gives the same set on every machine. */
    private static final int MOST_BOARDS = 6_000_000;

    /** A reader shortens a long title, which must not cost it the number at its end. */
    private static final int LONGEST_TITLE = 150;

    private static final LevelSet NO_WIN = new LevelSet(List.of(), Optional.empty(), OptionalInt.empty());

    /** The same request always gives the same set. The length is counted in the level's metric. */
    public record StartsRequest(Level model, int count, int length, long seed) {}

    private final StartsRequest request;
    private final Problem problem;
    private final SearchControl control;
    private final Random random;
    private final PackedPuzzle folded;

    /** The starts so far, by their packed words with mirror images folded together. */
    private final Map<List<Long>, Position> starts = new LinkedHashMap<>();

    private StartGenerator(StartsRequest request, SearchControl control) {
        this.request = request;
        this.control = control;
        problem = request.model().problem();
        random = Seeds.random(request.seed());
        folded = Domain.of(problem).packFolded();
    }

    public static LevelSet generate(StartsRequest request, SearchControl control) {
        return generate(request, MOST_BOARDS, control);
    }

    /** A level with more boards than the capacity is not mapped. */
    static LevelSet generate(StartsRequest request, int capacity, SearchControl control) {
        return new StartGenerator(request, control).run(capacity);
    }

    /** Whether it is plain without trying that a level's starts cannot all be seen. */
    public static boolean isTooBigToMap(Level level) {
        return Domain.of(level.problem()).isKnownToExceed(MOST_BOARDS);
    }

    private LevelSet run(int capacity) {
        if (Domain.of(problem).whyUnsolvable().isPresent()) {
            return NO_WIN;
        }
        if (isTooBigToMap(request.model())) {
            return scramble();
        }
        PackedPuzzle packed = Domain.of(problem).pack();
        Outcome<DistanceMap> outcome = control.run(() -> DistanceMap.whole(packed, Capacity.of(capacity), control));
        if (outcome.ranOutOf(Limit.BOARDS)) {
            return scramble();
        }
        return outcome.result().map(map -> draw(map, packed)).orElseGet(() -> LevelSet.stopped(List.of(), outcome));
    }

    /** A mirror image of an earlier start is taken only when there are no other boards left. */
    private LevelSet draw(DistanceMap map, PackedPuzzle packed) {
        int[] boards = IntStream.range(0, map.size())
                .filter(board -> map.distance(board) == request.length())
                .toArray();
        List<Position> mirrorImages = new ArrayList<>();
        for (int left = boards.length; left > 0 && starts.size() < request.count(); left--) {
            int drawn = random.nextInt(left);
            Position position = packed.unpack(map.board(boards[drawn]), 0);
            boards[drawn] = boards[left - 1];
            if (!addIfNew(position)) {
                mirrorImages.add(position);
            }
        }
        List<Position> chosen = Stream.concat(starts.values().stream(), mirrorImages.stream())
                .limit(request.count())
                .toList();
        OptionalInt farthest = map.winning() == 0 ? OptionalInt.empty() : OptionalInt.of(map.distance(map.hardest()));
        return new LevelSet(levelsAt(chosen), Optional.empty(), farthest);
    }

    private LevelSet scramble() {
        Outcome<Optional<MoveSequence>> solution = control.run(() ->
                Solver.solve(Plan.of(problem, Algorithm.QUICK, true), control).orStop());
        if (solution.result().isEmpty()) {
            return LevelSet.stopped(List.of(), solution);
        }
        if (solution.result().get().isEmpty()) {
            return NO_WIN;
        }
        MoveSequence line = solution.result().get().get();
        Scrambler scrambler = new Scrambler(problem.startingAt(line.after(line.length())), random, control);
        while (starts.size() < request.count()) {
            Outcome<Position> outcome = scrambler.scramble(request.length());
            if (outcome.result().isEmpty()) {
                return LevelSet.stopped(levelsAt(starts.values()), outcome);
            }
            addIfNew(outcome.result().orElseThrow());
        }
        return new LevelSet(levelsAt(starts.values()), Optional.empty(), OptionalInt.empty());
    }

    private boolean addIfNew(Position position) {
        return starts.putIfAbsent(Arrays.stream(folded.pack(position)).boxed().toList(), position) == null;
    }

    private List<Level> levelsAt(Collection<Position> positions) {
        Level model = request.model();
        int[] letters = model.title().codePoints().limit(LONGEST_TITLE).toArray();
        String stem = (new String(letters, 0, letters.length) + " " + request.seed()).strip();
        List<Level> levels = new ArrayList<>();
        for (Position position : positions) {
            levels.add(model.with(model.puzzle().startingAt(position))
                    .withPar(OptionalInt.of(request.length()))
                    .withTitle(stem + "-" + (levels.size() + 1)));
        }
        return levels;
    }
}
