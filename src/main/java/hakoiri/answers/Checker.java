package hakoiri.answers;

import hakoiri.formats.Spelling;
import hakoiri.formats.TextDecoder;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.IllegalMoveError;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Judges answers to one problem. It reads a text in every form that it knows, and goes by the form that finds the most moves.
 * Where several ways of reading that form remain, the student gets the benefit of the doubt.
 */
public final class Checker {
    private static final int MOST_MEGABYTES = 100;
    private static final Pattern LEVEL_HEADER =
            Pattern.compile("^title:", Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);

    private final Problem problem;
    private final Optional<Spelling> spelling;
    private final PieceWords pieces;
    private final SearchControl control;

    /**
     * @param spelling that of the level's own file, in which answers may be written as well as in the clean notation
     * @param control can cancel the work, which then ends as at a limit
     */
    public Checker(Problem problem, Optional<Spelling> spelling, SearchControl control) {
        this.spelling = spelling;
        this.problem = problem;
        this.control = control;
        pieces = new PieceWords(problem.puzzle(), spelling.map(Spelling::names).orElse(Map.of()));
    }

    /** Reads all that an answer may be long, in any of the known encodings. */
    public static String textOf(String name, InputStream in) throws IOException, InputError {
        byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
        if (bytes.length > MOST_MEGABYTES << 20) {
            throw InputError.Place.wholeOf(name).error("answer.tooBig", MOST_MEGABYTES);
        }
        return TextDecoder.decode(name, bytes);
    }

    public Verdict check(String name, String text) {
        return withinLimits(() -> {
            try {
                return bestOf(name, read(name, TextDecoder.normalise(text)));
            } catch (InputError error) {
                return refusal(error);
            }
        });
    }

    /** The verdict on what could not be read at all. A saved game is refused whole for an illegal move. */
    public Verdict refusal(InputError error) {
        Verdict.Status status = error instanceof IllegalMoveError ? Verdict.Status.ILLEGAL : Verdict.Status.UNREADABLE;
        return new Verdict(status, List.of(), problem.from(), error.place().line(), Optional.of(error.reason()));
    }

    /**
     * The verdict on a text that may as well be a level, or nothing if it seems to be no answer.
     *
     * @param opensAsLevel is asked only if the text could be either
     */
    public Optional<Verdict> checkIfAnswer(String name, String text, BooleanSupplier opensAsLevel) {
        if (LEVEL_HEADER.matcher(text).find()) {
            return Optional.empty();
        }
        try {
            List<Answer> answers = read(name, TextDecoder.normalise(text));
            if (answers.get(0).claims().isEmpty()) {
                return Optional.empty();
            }
            Verdict verdict = withinLimits(() -> bestOf(name, answers));
            boolean isPlain = answers.get(0).isUnmistakable() || verdict.status() == Verdict.Status.WINS;
            if (answers.get(0).note().isPresent()) {
                // A short form is so brief that a board can pass for one, and even win by chance.
                boolean isLikely = isPlain || verdict.steps().size() > 2;
                return isLikely && !opensAsLevel.getAsBoolean() ? Optional.of(verdict) : Optional.empty();
            }
            // Rows of a board can look like moves in letters, but seldom like a legal move, and hardly ever all of
            // them.
            boolean beginsWell = !verdict.steps().isEmpty();
            boolean isAllMoves = linesOf(answers.get(0))
                    == text.lines().filter(line -> !line.isBlank()).count();
            boolean isLikely = answers.get(0).claims().get(0) instanceof GridClaim
                    ? beginsWell
                    : (beginsWell || isAllMoves) && !opensAsLevel.getAsBoolean();
            return isPlain || isLikely ? Optional.of(verdict) : Optional.empty();
        } catch (InputError noAnswer) {
            return Optional.empty();
        }
    }

    private Verdict withinLimits(Supplier<Verdict> work) {
        return control.run(work)
                .result()
                .orElseGet(() -> new Verdict(
                        Verdict.Status.LIMIT, List.of(), problem.from(), 0, Optional.of(Phrase.of("limit.memory"))));
    }

    /** The readings of the text that understand the most of it. There is at least one. */
    private List<Answer> read(String name, String text) throws InputError {
        Optional<Answer> own = OwnOutputReader.read(name, text, problem.puzzle(), pieces);
        if (own.isPresent()) {
            return List.of(own.get());
        }
        GridListReader gridReader = readGrids(name, text);
        Answer grids = gridReader.answer();
        List<Answer> lists = fullest(MoveListReader.read(name, text, pieces, gridReader::isInGrid));
        boolean isGrids = !grids.claims().isEmpty()
                && (lists.get(0).fault().isPresent()
                        || lists.get(0).claims().size() < grids.claims().size());
        if (isGrids) {
            return List.of(grids);
        }
        List<ShortForm> forms = ShortForms.of(problem.puzzle(), pieces, gridReader);
        return withShortForms(lists, fullest(ShortFormReader.read(name, text, forms, gridReader::isInGrid)));
    }

    /**
     * Moves that name the level's pieces come before any short form. Only where both readers understood the same lines, as
     * with "1: up", are both readings judged.
     */
    private static List<Answer> withShortForms(List<Answer> lists, List<Answer> shortForms) {
        if (shortForms.isEmpty()) {
            return lists;
        }
        Set<Integer> linesWithPieces = lists.get(0).claims().stream()
                .filter(claim -> !claim.pieces().isEmpty())
                .map(Claim::line)
                .collect(Collectors.toSet());
        if (linesWithPieces.isEmpty()) {
            return shortForms;
        }
        Set<Integer> shortLines =
                shortForms.get(0).claims().stream().map(Claim::line).collect(Collectors.toSet());
        return shortLines.containsAll(linesWithPieces)
                ? Stream.concat(lists.stream(), shortForms.stream()).toList()
                : lists;
    }

    private static List<Answer> fullest(List<Answer> answers) {
        long most = answers.stream().mapToLong(Checker::sizeOf).max().orElse(0);
        return answers.stream()
                .filter(answer -> sizeOf(answer) == most)
                .distinct()
                .toList();
    }

    /** The reader of the spelling that fits the text's grids best. */
    private GridListReader readGrids(String name, String text) {
        Puzzle puzzle = problem.puzzle();
        GridListReader clean = new GridListReader(name, text, puzzle, Spelling.clean(puzzle));
        return spelling.map(own -> new GridListReader(name, text, puzzle, own))
                .filter(own -> own.fitsBetterThan(clean))
                .orElse(clean);
    }

    /** How much of the text was understood: the lines that have moves, and then whether nothing was left over. */
    private static long sizeOf(Answer answer) {
        return 2 * linesOf(answer) + (answer.fault().isEmpty() ? 1 : 0);
    }

    private static long linesOf(Answer answer) {
        return answer.claims().stream().mapToInt(Claim::line).distinct().count();
    }

    private Verdict bestOf(String name, List<Answer> answers) {
        return answers.stream()
                .map(answer -> judge(name, answer))
                .min(Verdict.bestFirst())
                .orElseThrow();
    }

    private Verdict judge(String name, Answer answer) {
        if (answer.fault().isPresent()) {
            return refusal(answer.fault().get());
        }
        return answer.claims().isEmpty() && !answer.isUnmistakable()
                ? refusal(InputError.Place.wholeOf(name).error("answer.noMoves"))
                : new Judge(problem, answer.claims(), control).judge().withNote(answer.note());
    }
}
