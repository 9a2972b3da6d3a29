package hakoiri.answers;

import hakoiri.answers.grids.GridFinder;
import hakoiri.answers.grids.GridStyle;
import hakoiri.answers.grids.PrintedGrid;
import hakoiri.answers.input.Line;
import hakoiri.answers.judge.Task;
import hakoiri.answers.moves.MoveLine;
import hakoiri.answers.moves.MoveReader;
import hakoiri.answers.moves.WrittenMove;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The first stage: says of each line, once and in order, whether it is moves, part of a grid, or text. It plays nothing. */
final class LineScanner {
    /** Hears what the file holds. */
    interface Listener {
        /** A list of moves, with the whole line of which it is a part. */
        void moves(int line, MoveLine.MoveList list, MoveLine content);

        void grid(PrintedGrid grid);

        /** Text that parts two runs of moves. */
        void text();

        /** Text that may stand for moves which were not read. */
        void looseEnd(int line, String quote);

        void noSolution();
    }

    /** A line of text that would be a mistyped move, if the moves after it turn out to have its pattern. */
    private record Suspect(int line, MoveLine content, int linesOfTextBefore) {}

    private static final int MOST_SUSPECTS = 20;
    private static final int MOST_LINES_REMEMBERED = 10_000;
    private static final int LONGEST_LINE_REMEMBERED = 100;

    private final Task task;
    private final MoveReader reader;
    private final Listener listener;

    /** A long file has the same few lines again and again. */
    private final Map<String, MoveLine> knownLines = new HashMap<>();

    private final Deque<Suspect> suspects = new ArrayDeque<>();
    private @Nullable MoveLine lastMoves;
    private int linesOfText;
    private int linesOfNumbers;
    private int lastLine;

    /** The end of a line that was too long to hold, from its last move on. */
    private String carried = "";

    LineScanner(Task task, MoveReader reader, Listener listener) {
        this.task = task;
        this.reader = reader;
        this.listener = listener;
    }

    /** Reads all lines. Only those that pass the test may be part of a grid. */
    void scan(Iterator<Line> lines, Optional<GridStyle> style, Predicate<Line> mayBeRow) {
        Optional<GridFinder> grids =
                style.map(found -> new GridFinder(found, mayBeRow, grid -> takeGrid(found, grid), this::takeLine));
        Consumer<Line> sink =
                grids.<Consumer<Line>>map(finder -> finder::accept).orElse(this::takeLine);
        while (lines.hasNext()) {
            task.control().checkStop();
            sink.accept(lines.next());
        }
        grids.ifPresent(GridFinder::finish);
    }

    private void takeGrid(GridStyle style, PrintedGrid grid) {
        // A board on one line may share it with moves, and a list of tiles may look like such a board.
        if (style.isOneLine() && !style.isChain()) {
            Line line = grid.rows().get(0);
            MoveLine content = reader.read(line.text());
            if (content.hasMoves() && !(content.isNumbers() && grid.isBoard())) {
                takeText();
                takeMoves(line.number(), content);
            }
        }
        listener.grid(grid);
        linesOfText++;
    }

    private void takeLine(Line line) {
        String text = carried + line.text();
        carried = "";
        if (text.isBlank()) {
            return;
        }
        MoveLine content = contentOf(text);
        if (line.isCut() && content.hasMoves()) {
            int resume = content.lists().get(content.lists().size() - 1).column() - 1;
            carried = resume == 0 ? "" : text.substring(resume);
            content = resume == 0 ? content : reader.read(text.substring(0, resume));
        }
        Optional<MoveLine.Slip> slip = lastMoves == null ? Optional.empty() : content.slipBeside(lastMoves);
        if (content.hasMoves()) {
            takeMoves(line.number(), content);
        } else if (slip.isPresent()) {
            takeSlip(line.number(), slip.get());
        } else {
            takeOtherLine(line.number(), text, content);
        }
        if (content.hasLooseEnd()) {
            listener.looseEnd(line.number(), Text.plain(InputError.quote(text.strip())));
        }
    }

    private MoveLine contentOf(String text) {
        MoveLine content = knownLines.get(text);
        if (content == null) {
            content = reader.read(text);
            if (knownLines.size() < MOST_LINES_REMEMBERED && text.length() <= LONGEST_LINE_REMEMBERED) {
                knownLines.put(text, content);
            }
        }
        return content;
    }

    private void takeOtherLine(int line, String text, MoveLine content) {
        if (!content.slips().isEmpty()) {
            if (suspects.size() == MOST_SUSPECTS) {
                suspects.removeFirst();
            }
            suspects.add(new Suspect(line, content, linesOfText));
        }
        if (NoSolution.isClaimedBy(text)) {
            listener.noSolution();
        }
        takeText();
    }

    private void takeText() {
        linesOfText++;
        listener.text();
    }

    private void takeSlip(int line, MoveLine.Slip slip) {
        WrittenMove move = WrittenMove.unreadable(Phrase.of("answer.notAMove", slip.text()));
        MoveLine.MoveList list = new MoveLine.MoveList(List.of(move), Set.of(slip.shape()), 1, false, false);
        listener.moves(line, list, new MoveLine(List.of(list), slip.lead(), true, false, List.of(), false));
    }

    private void takeMoves(int line, MoveLine content) {
        boolean followsText = linesOfText > 0;
        if (!followsText && lastMoves != null && line != lastLine && beginsAnotherRun(lastMoves, content)) {
            listener.text();
        }
        for (Suspect suspect : suspects) {
            suspect.content().slipBeside(content).ifPresent(slip -> {
                takeSlip(suspect.line(), slip);
                if (linesOfText > suspect.linesOfTextBefore() + 1) {
                    listener.text();
                }
            });
        }
        for (int i = 0; i < content.lists().size(); i++) {
            if (i > 0) {
                listener.text();
            }
            listener.moves(line, content.lists().get(i), content);
        }
        suspects.clear();
        linesOfNumbers = content.isNumbers() ? (followsText ? 0 : linesOfNumbers) + 1 : 0;
        linesOfText = 0;
        lastMoves = content;
        lastLine = line;
    }

    /** Text on a line parts its moves from the last ones, unless it is what each line of one list has, such as "Step 3:". */
    private boolean beginsAnotherRun(MoveLine last, MoveLine next) {
        boolean isLabelled = next.lead().chars().anyMatch(Character::isLetter);
        boolean hasOtherLead = !next.lead().equals(last.lead());
        // The lines of a list of tiles never grow, and one number under its only line is a count.
        boolean isOtherNumbers = next.isNumbers()
                && (next.size() > last.size() || (next.size() == 1 && last.size() > 1 && linesOfNumbers == 1));
        return (isLabelled && (hasOtherLead || next.size() > 1))
                || (last.size() > 1 ? last.endsInText() || next.hasText() : hasOtherLead && last.hasText())
                || isOtherNumbers;
    }
}
