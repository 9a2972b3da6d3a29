package hakoiri.answers.moves;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.Interpretation;
import hakoiri.answers.judge.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads a file as a list of moves, in each form and under each set of conventions that could be meant. */
public final class MoveLists {
    private record Trial(Form form, Conventions conventions, Interpretation result) {}

    private final Task task;
    private final Map<String, String> aliases;
    private final PieceWords pieces;

    /** The aliases are further names of pieces, each with the name that it stands for. */
    public MoveLists(Task task, Map<String, String> aliases) {
        this.task = task;
        this.aliases = aliases;
        pieces = new PieceWords(task.puzzle(), aliases, Map.of());
    }

    /**
     * The best of them.
     *
     * @param gridLines those of its first lines that are grids
     * @param drawnNames the pieces that have each symbol in its grids
     */
    public Interpretation read(HandIn file, BitSet gridLines, Map<String, List<Integer>> drawnNames) {
        boolean hasOwnNames = drawnNames.keySet().stream().allMatch(name -> name.matches("\\p{Alnum}+"))
                && drawnNames.entrySet().stream()
                        .anyMatch(name -> !pieces.named(name.getKey()).equals(name.getValue()));
        PieceWords own = hasOwnNames ? new PieceWords(task.puzzle(), aliases, drawnNames) : pieces;
        BiFunction<Form, Conventions, MoveListReader> reader = (form, conventions) -> new MoveListReader(
                task,
                form,
                hasOwnNames && conventions.holds(Convention.OWN_NAMES) ? own : pieces,
                gridLines,
                conventions);
        List<Trial> trials = new ArrayList<>();
        for (Form form : Form.suiting(task.puzzle())) {
            trials.addAll(Conventions.tryEach(
                    Map.of(),
                    conventions -> new Trial(
                            form,
                            conventions,
                            reader.apply(form, conventions).read(file.head().iterator()))));
        }
        if (!file.isLong()) {
            return trials.stream()
                    .map(Trial::result)
                    .min(Interpretation.BEST_FIRST)
                    .orElseThrow();
        }
        // Only what fits the head best is tried on the whole of a long file.
        Trial fullest = Collections.min(trials, Comparator.comparing(Trial::result, Interpretation.FULLEST_FIRST));
        List<Interpretation> whole = new ArrayList<>();
        for (Form form : fullest.result().size() > 0 ? List.of(fullest.form()) : Form.suiting(task.puzzle())) {
            Map<Convention, Boolean> fixed =
                    fullest.result().size() > 0 ? fullest.conventions().chosen() : Map.of();
            whole.addAll(Conventions.tryEach(fixed, conventions -> file.read(reader.apply(form, conventions)::read)));
        }
        return Collections.min(whole, Interpretation.BEST_FIRST);
    }

    /** Reads this program's own JSON or saved game, if the file is one. */
    public Optional<Interpretation> readOwn(HandIn file) throws IOException {
        return new OwnOutputReader(task, pieces).read(file);
    }
}
