package hakoiri.answers.moves;

import static java.util.Objects.requireNonNullElseGet;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Interpretation;
import hakoiri.answers.judge.Judge;
import hakoiri.answers.judge.Task;
import hakoiri.answers.judge.Verdict;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges a list of moves as it reads it, in one form and under one set of conventions.
 *
 * <p>A line that is no move is passed over. If it is a mistyped move, the file is unreadable. If it might be one, the moves
 * may still win without it, but they are not blamed for anything.
 */
final class MoveListReader {
    /** Reading goes on so far past a fault, to see whether the rest is understood, and whether another list follows. */
    private static final int LINES_PAST_FAULT = HandIn.HEAD_LINES;

    private record Stray(Line line, MoveLine content) {}

    private final Task task;
    private final Form form;
    private final PieceWords pieces;
    private final Conventions conventions;
    private final BitSet gridLines;
    private final MoveParser parser;
    private final Supplier<Judge> newJudge;

    /** Judges all moves as one game. */
    private final Judge judge;

    private @Nullable Verdict illegal;
    private @Nullable Verdict unreadable;
    /** The first line that might be a move, before any illegal one. */
    private @Nullable Verdict doubt;

    /** Judges the list in hand alone, since a file may have one for each algorithm. It is dropped at an illegal move. */
    private @Nullable Judge listJudge;

    private @Nullable Verdict listWin;

    private @Nullable MoveLine lastMoves;
    /** The first and the last line without moves since the last line with some. */
    private final List<Stray> strays = new ArrayList<>();

    private boolean hasGridAfterMoves;
    private boolean hasGridAmongMoves;
    private boolean hasWords;
    private boolean hasNameApart;
    private boolean hasOtherText;
    private boolean hasAmbiguousMove;
    private boolean hasPickedNamesake;
    private int lastLine;
    private int moves;
    private int linesOfMoves;
    private int linesPastFault;

    MoveListReader(Task task, Form form, PieceWords pieces, BitSet gridLines, Conventions conventions) {
        this.task = task;
        this.form = form;
        this.pieces = pieces;
        this.gridLines = gridLines;
        this.conventions = conventions;
        parser = new MoveParser(task.puzzle(), form, pieces, conventions);
        IntUnaryOperator groups =
                conventions.isChosen(Convention.NUMBERS_NAMESAKES) || conventions.isChosen(Convention.OWN_NAMES)
                        ? piece -> piece
                        : pieces.groups();
        newJudge = () -> new Judge(task, groups);
        judge = newJudge.get();
    }

    Interpretation read(Iterator<Line> lines) {
        String rest = "";
        while (lines.hasNext() && linesPastFault < LINES_PAST_FAULT) {
            task.control().checkStop();
            Line part = lines.next();
            Line line = rest.isEmpty() ? part : new Line(part.number(), rest + part.text(), part.isCut());
            MoveLine content = contentOf(line, new Tokens(Token.of(line.text())));
            rest = line.isCut() && content.resumeAt() < content.tokens().size()
                    ? line.text()
                            .substring(content.tokens().at(content.resumeAt()).column() - 1)
                    : "";
            take(line, content);
            linesPastFault +=
                    illegal != null || unreadable != null ? 1 + line.text().length() / 100 : 0;
        }
        endList();
        if (lastMoves != null && !strays.isEmpty()) {
            suspect(strays.get(0), lastMoves, false);
        }
        return interpretationOf(verdict());
    }

    private Interpretation interpretationOf(Verdict verdict) {
        // A few letters or numbers in a text about something else are there by chance.
        boolean isByChance = !hasWords && !hasNameApart && hasOtherText && moves < 3;
        if ((moves == 0 && linesOfMoves == 0) || (!verdict.wins() && (linesOfMoves == 0 || isByChance))) {
            return new Interpretation(Verdict.unreadable(task.problem(), 0, Phrase.of("answer.noMoves")), 0, false);
        }
        return new Interpretation(
                verdict, hasGridAmongMoves && !verdict.wins() ? 0 : Math.max(1, linesOfMoves), hasWords);
    }

    private MoveLine contentOf(Line line, Tokens tokens) {
        MoveLine content = MoveLine.read(parser, tokens, line, moves, false);
        if (content.isWhole()
                || form.isTiles()
                || tokens.list().stream().noneMatch(token -> DirectionWords.isWord(token.word()))) {
            return content;
        }
        MoveLine amongWords = MoveLine.read(parser, tokens, line, moves, true);
        return amongWords.hasWords() && conventions.holds(Convention.AMONG_WORDS) ? amongWords : content;
    }

    private void take(Line line, MoveLine content) {
        boolean hasMoves = form.allowsOnALine(content.moves().size())
                && (content.isWhole() || (conventions.isChosen(Convention.AMONG_WORDS) && content.hasWords()))
                && !(form == Form.TILES_ONE_A_LINE && content.isLabelled());
        if (isRow(line, content) && !(hasMoves && conventions.holds(Convention.ROWS_ARE_MOVES))) {
            hasGridAfterMoves = lastMoves != null;
            hasOtherText = true;
            endList();
        } else if (hasMoves) {
            takeMoves(line, content);
        } else if (content.stray().isPresent() || !content.moves().isEmpty()) {
            Stray stray = new Stray(line, content);
            hasOtherText = true;
            endList();
            if (content.beginsAsMoves() && !form.isTiles()) {
                hasWords |= content.hasWords();
                linesOfMoves++;
                suspect(stray, content, true);
            }
            strays.subList(Math.min(1, strays.size()), strays.size()).clear();
            strays.add(stray);
        }
    }

    /** A tiny board can seem to be drawn by any text, but not by a move whose piece stands apart from its direction. */
    private boolean isRow(Line line, MoveLine content) {
        return gridLines.get(line.number())
                && !(content.isWhole()
                        && (content.hasWords()
                                || (form == Form.FULL && content.tokens().indexOf("-") > 0)));
    }

    private void takeMoves(Line line, MoveLine content) {
        if (!strays.isEmpty()) {
            if (lastMoves != null) {
                suspect(strays.get(0), lastMoves, true);
            }
            suspect(strays.get(strays.size() - 1), content, lastMoves != null);
            strays.clear();
        }
        if (!content.isWhole()) {
            suspect(new Stray(line, content), content, true);
        }
        // Several lines of several tiles are a board.
        if (form == Form.TILES_ON_A_LINE && lastMoves != null && line.number() != lastLine) {
            refuse(Verdict.unreadable(task.problem(), 0, Phrase.of("answer.noMoves")));
        }
        lastLine = line.number();
        hasGridAmongMoves |= hasGridAfterMoves;
        hasNameApart |= form == Form.FULL && content.tokens().size() > 1;
        hasWords |= content.hasWords();
        linesOfMoves += isRow(line, content) ? 0 : 1;
        lastMoves = content;
        for (MoveParser.Match move : content.moves()) {
            moves++;
            play(line, move);
        }
    }

    private void play(Line line, MoveParser.Match move) {
        if (move.subject().isUnknown()) {
            refuse(Verdict.unreadable(
                    task.problem(),
                    line.number(),
                    Phrase.of("answer.noSuchPiece", Text.plain(move.subject().name()))));
            return;
        }
        hasPickedNamesake |= pieces.picksAmongNamesakes(move.subject().pieces());
        hasAmbiguousMove |=
                move.subject().pieces().size() > 1 && move.subject().cell().isEmpty();
        if (hasPickedNamesake && hasAmbiguousMove) {
            conventions.holds(Convention.NUMBERS_NAMESAKES);
        }
        for (Claim claim : move.claims()) {
            if (illegal == null && !judge.accepts(claim)) {
                illegal = judge.illegal(claim);
            }
            listJudge = listJudge != null && listJudge.accepts(claim) ? listJudge : null;
        }
    }

    private void endList() {
        if (lastMoves == null) {
            return;
        }
        Judge alone = listJudge != null && listJudge.hasMoved() ? listJudge : null;
        Stream.of(illegal == null && !hasGridAmongMoves ? judge : null, alone)
                .filter(Objects::nonNull)
                .map(Judge::verdict)
                .filter(Verdict::wins)
                .forEach(win ->
                        listWin = listWin == null ? win : Collections.min(List.of(listWin, win), Verdict.BEST_FIRST));
        listJudge = newJudge.get();
        parser.beginList(moves);
    }

    /** Weighs a line that was not wholly read against the moves next to it. */
    private void suspect(Stray stray, MoveLine neighbour, boolean isAmongMoves) {
        MoveLine content = stray.content();
        boolean isMistyped = !form.isTiles()
                && content.corrected()
                        .filter(right -> MoveLine.read(parser, right, stray.line(), moves, false)
                                .isWhole())
                        .isPresent();
        if (isMistyped) {
            refuse(notAMove(stray));
        } else if (doubt == null && illegal == null && (isAmongMoves || neighbour.isResembledBy(content, pieces))) {
            doubt = notAMove(stray);
        }
    }

    private void refuse(Verdict verdict) {
        unreadable = unreadable == null ? verdict : unreadable;
    }

    private Verdict notAMove(Stray stray) {
        Token first = stray.content().stray().orElse(stray.content().tokens().at(0));
        String rest = stray.line().text().substring(first.column() - 1).strip();
        return Verdict.unreadable(
                task.problem(),
                stray.line().number(),
                Phrase.of("answer.notAMove", Text.plain(InputError.quote(rest))));
    }

    private Verdict verdict() {
        List<Phrase> notes = new ArrayList<>(conventions.notes());
        if (form.isTiles()) {
            notes.add(Phrase.of("answer.note.numbers"));
        }
        if (listWin != null && unreadable == null) {
            return listWin.withNotes(notes);
        }
        if (unreadable != null || doubt != null || hasGridAmongMoves) {
            return Stream.of(unreadable, doubt)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseGet(() -> Verdict.unreadable(task.problem(), 0, Phrase.of("answer.noMoves")));
        }
        return requireNonNullElseGet(illegal, judge::verdict).withNotes(notes);
    }
}
