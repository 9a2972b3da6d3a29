package hakoiri.answers;

import hakoiri.answers.grids.GridStyle;
import hakoiri.answers.grids.StyleChooser;
import hakoiri.answers.grids.StyleFinder;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.answers.judge.Judge;
import hakoiri.answers.judge.Task;
import hakoiri.answers.moves.MoveLine;
import hakoiri.answers.moves.MoveReader;
import hakoiri.answers.moves.OwnOutputReader;
import hakoiri.answers.moves.PieceWords;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.InputError;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Takes a file through the three stages that the package's description gives. */
final class AnswerReader {
    private final Task task;
    private final Map<String, String> aliases;

    /** @param aliases each symbol of the level's file that was renamed, with the name that its piece has now */
    AnswerReader(Task task, Map<String, String> aliases) {
        this.task = task;
        this.aliases = aliases;
    }

    Findings read(HandIn file) throws IOException, InputError {
        Puzzle puzzle = task.puzzle();
        PieceWords levelNames = new PieceWords(puzzle, aliases, Map.of());
        Games own = new Games(task, Optional.empty(), Set.of());
        if (new OwnOutputReader(puzzle, levelNames, own).read(file)) {
            return own.finish();
        }
        Predicate<Line> mayBeRow = rowTest(new MoveReader(puzzle, levelNames));
        List<Line> head = file.head().stream()
                .map(line -> mayBeRow.test(line) ? line : new Line(line.number(), "", false))
                .toList();
        List<GridStyle> ofStart = StyleFinder.ofStart(puzzle, head);
        Optional<GridStyle> style = styleOf(ofStart, head, file.head(), mayBeRow);
        Games games = new Games(
                task,
                style,
                ofStart.stream().map(other -> other.firstRow().number()).collect(Collectors.toSet()));
        PieceWords names =
                new PieceWords(puzzle, aliases, style.map(GridStyle::names).orElse(Map.of()));
        Findings findings = file.read(lines -> {
            new LineScanner(task, new MoveReader(puzzle, names), games).scan(lines, style, mayBeRow);
            return games.finish();
        });
        // A level that begins won is answered by its start alone.
        return !findings.hasMoves() && !ofStart.isEmpty() && puzzle.isWon(puzzle.start())
                ? Findings.of(new Judge(task, piece -> piece).verdict())
                : findings;
    }

    /** On a board of a few cells, lines of moves often match a picture by accident, so there they are never rows. */
    private Predicate<Line> rowTest(MoveReader reader) {
        if (task.puzzle().piecesSlide() && !StyleFinder.isTiny(task.puzzle())) {
            return line -> true;
        }
        return line -> {
            MoveLine content = reader.read(line.text());
            return content.hasText()
                    || line.text().strip().endsWith("#")
                    || content.lists().stream().noneMatch(MoveLine.MoveList::isPlain);
        };
    }

    /** A program may print a board only after each move, or echo its input in another style than its solution. */
    private Optional<GridStyle> styleOf(
            List<GridStyle> ofStart, List<Line> rows, List<Line> lines, Predicate<Line> mayBeRow) {
        Optional<StyleChooser.Census> best = StyleChooser.best(ofStart, lines, mayBeRow);
        int boards = best.map(StyleChooser.Census::boards).orElse(0);
        Optional<StyleChooser.Census> later = boards > 1
                ? Optional.empty()
                : StyleChooser.best(StyleFinder.ofFirstMove(task.puzzle(), rows), lines, mayBeRow);
        return later.filter(census -> census.boards() > boards).or(() -> best).map(StyleChooser.Census::style);
    }
}
