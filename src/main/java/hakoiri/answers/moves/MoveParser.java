package hakoiri.answers.moves;

import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Renumbering;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads one move.
 *
 * <pre>
 * move = [number] (piece [cell] path | [piece] cell "->" cell | cell path | piece ("+" | "-") count)
 * path = [count] direction [count] {direction [count]}
 * </pre>
 *
 * A short {@link Form} has only the direction, or only the piece.
 */
final class MoveParser {
    /**
     * The claims of the tokens before {@code end}.
     *
     * @param hasWords whether it had a direction in words or an arrow, or cells; letters alone may be there by chance
     */
    record Match(Subject subject, List<Claim> claims, int end, boolean hasWords) {}

    private record Place(Cell cell, int end, boolean isOurs) {}

    static final Set<String> VERBS = Set.of(
            "move",
            "moves",
            "moved",
            "moving",
            "slide",
            "goes",
            "mover",
            "mova",
            "vai",
            "step",
            "passo",
            "jogada",
            "movimento",
            "blank",
            "gap",
            "vazio");
    static final Set<String> UNITS = Set.of(
            "step", "steps", "cell", "cells", "space", "spaces", "square", "squares", "times", "passo", "passos",
            "casa", "casas", "vez", "vezes");
    /** A number after one of these is what moves, where one after "step" only counts. */
    private static final Set<String> TRANSITIVE_VERBS = Set.of("move", "moved", "moving", "slide", "mover", "mova");

    private static final String AFTER_A_NUMBER = ".):-–—";
    private static final String AFTER_A_PIECE = ":-–—>=,'\"";
    private static final Set<String> AXES = Set.of("row", "linha", "column", "col", "coluna");
    private static final Set<String> BETWEEN_CELLS = Set.of("-", "–", "=", ">", "→", ",", "to", "para");

    private final Puzzle puzzle;
    private final Form form;
    private final PieceWords pieces;
    private final Conventions conventions;
    private final Subject anyPiece;

    private int movesBeforeList;

    // The move in hand.
    private Tokens tokens = new Tokens(List.of());
    private int line;
    private int movesBefore;
    /** The number that stands before it, or -1. */
    private int number;

    MoveParser(Puzzle puzzle, Form form, PieceWords pieces, Conventions conventions) {
        this.puzzle = puzzle;
        this.form = form;
        this.pieces = pieces;
        this.conventions = conventions;
        anyPiece = new Subject(
                "", IntStream.range(0, puzzle.start().pieces()).boxed().toList());
    }

    /** A file may have a list for each algorithm, and number each from its beginning. */
    void beginList(int before) {
        movesBeforeList = before;
    }

    Optional<Match> moveAt(Tokens all, int index, int lineNumber, int before) {
        tokens = all;
        line = lineNumber;
        movesBefore = before;
        // "Moves: 6" is a count, where "Move: 6" is a tile.
        int start = tokens.at(index).word().equals("moves") ? index : tokens.skip(tokens.skip(index, VERBS), "#:(");
        int body = tokens.skip(start + 1, AFTER_A_NUMBER);
        number = tokens.at(start).number();
        // In a short form, any other number than the move's own could be its tile.
        boolean mayBeNumbering = form == Form.FULL
                ? number >= 0
                : (isNumberAfter(before) || isNumberAfter(before - movesBeforeList))
                        && (form == Form.DIRECTIONS || body > start + 1);
        Optional<Match> numbered =
                mayBeNumbering ? bodyAt(tokens.skip(tokens.skip(body, VERBS), ":(")) : Optional.empty();
        if (numbered.isPresent()) {
            return numbered;
        }
        number = -1;
        return bodyAt(start);
    }

    /** Moves are numbered from 0 or from 1. */
    private boolean isNumberAfter(int moves) {
        return number == moves || number == moves + 1;
    }

    private Optional<Match> bodyAt(int start) {
        return switch (form) {
            case FULL ->
                pieces.at(tokens, start)
                        .flatMap(piece -> afterPiece(subjectOf(piece.name(), piece.pieces()), piece.end()))
                        .or(() -> placeAt(start).flatMap(from -> afterPlace(anyPiece, from)))
                        .or(() -> runTogetherAt(start));
            case DIRECTIONS ->
                directionAt(start).filter(any -> !isPieceAndPath(start)).map(path -> withoutPiece(path, start));
            case TILES_ON_A_LINE, TILES_ONE_A_LINE -> tileAt(start);
        };
    }

    /** A line such as "D-U" is the maiden going up, and not two steps. */
    private boolean isPieceAndPath(int at) {
        return directionAfterPiece(at)
                .filter(path -> tokens.skip(path.end(), ",;.") == tokens.size() && (at == 0 || number >= 0))
                .isPresent();
    }

    private Subject subjectOf(String name, List<Integer> named) {
        int rank = Token.numberOf(name) - Renumbering.FIRST;
        boolean isRenumbered = rank >= 0 && Renumbering.appliesTo(puzzle) && conventions.holds(Convention.RENUMBERED);
        if (!isRenumbered) {
            return new Subject(name, named);
        }
        // The start may be numbered again before the first move, or not.
        return new Subject(
                name,
                movesBefore == 0 ? named : List.of(),
                rank < puzzle.start().pieces() - 1 ? rank : -1,
                Optional.empty());
    }

    private Optional<Match> afterPiece(Subject subject, int at) {
        Optional<Place> place = placeAt(tokens.skip(tokens.skip(tokens.skip(at, ":,="), VERBS), Set.of("from", "de")));
        return place.flatMap(from -> afterPlace(subject, from))
                .or(() -> pathAt(subject, tokens.afterRemark(at)))
                .or(() -> signedCountAt(subject, at))
                .filter(match -> match.hasWords() || !subject.isUnknown());
    }

    private Optional<Match> afterPlace(Subject subject, Place from) {
        Optional<Place> to = placeAt(tokens.skip(from.end(), BETWEEN_CELLS));
        boolean hasArrow = IntStream.range(from.end(), tokens.skip(from.end(), BETWEEN_CELLS))
                .anyMatch(at -> !tokens.at(at).isSign(","));
        if (to.isPresent()
                && (hasArrow || tokens.at(from.end() - 1).isSign(")]"))
                && puzzle instanceof BlocksPuzzle blocks) {
            Claim claim = new CellClaim(line, blocks, subject, cellOf(from), cellOf(to.get()));
            return Optional.of(new Match(subject, List.of(claim), to.get().end(), hasArrow));
        }
        // Beside a name, only our own text is known to give the cell before the move.
        boolean isNeeded = from.isOurs() || subject.name().isEmpty();
        return isNeeded && pathAt(subject, from.end()).isPresent()
                ? pathAt(subject.at(cellOf(from)), from.end())
                : Optional.empty();
    }

    /** Two numbers with a comma between them, as in {@code (0,1)} or {@code (row 1, column 2)}. */
    private Optional<Place> placeAt(int at) {
        int opened = tokens.skip(at, "([");
        int row = tokens.skip(opened, AXES);
        int column = tokens.skip(row + 2, AXES);
        if (tokens.at(row).number() < 0
                || !tokens.at(row + 1).isSign(",")
                || tokens.at(column).number() < 0) {
            return Optional.empty();
        }
        return Optional.of(new Place(
                new Cell(tokens.at(row).number(), tokens.at(column).number()),
                tokens.skip(column + 1, ")]"),
                row > opened));
    }

    private Cell cellOf(Place place) {
        Cell written = place.cell();
        Cell cell = !place.isOurs() && conventions.holds(Convention.COLUMN_FIRST)
                ? new Cell(/* row= */ written.column(), /* column= */ written.row())
                : written;
        return place.isOurs() || conventions.holds(Convention.COUNTS_FROM_ONE) ? cell.minus(new Cell(1, 1)) : cell;
    }

    private Optional<Match> pathAt(Subject subject, int start) {
        int at = tokens.skip(tokens.skip(start, AFTER_A_PIECE), VERBS);
        int countBefore = tokens.at(at).number();
        boolean isCounted = DirectionWords.isCount(countBefore) && !beginsMove(at);
        Optional<DirectionWords.Match> next = directionAt(isCounted ? tokens.skip(at + 1, UNITS) : at);
        List<Direction> path = new ArrayList<>();
        boolean hasWords = false;
        for (; next.isPresent(); next = furtherDirection(at)) {
            hasWords |= !next.get().isLetters();
            boolean isFirst = path.isEmpty();
            path.addAll(next.get().path());
            if (isCounted && isFirst) {
                repeatLast(path, countBefore);
            }
            at = afterCount(next.get().end(), path);
        }
        return path.isEmpty()
                ? Optional.empty()
                : Optional.of(new Match(
                        subject, List.of(new MoveClaim(line, puzzle, subject, path)), afterRemark(at), hasWords));
    }

    /** A move in brackets is no remark on the one before it. */
    private int afterRemark(int at) {
        return tokens.at(at).isSign("(") && beginsMove(tokens.skip(at, "('\"")) ? at : tokens.afterRemark(at);
    }

    private Optional<DirectionWords.Match> furtherDirection(int index) {
        int at = tokens.skip(index, ",");
        Optional<DirectionWords.Match> ofNextMove = directionAfterPiece(at);
        // After a comma, or before a word, a letter that names a piece can only be that piece.
        if (ofNextMove.isPresent()
                && (at > index
                        || !ofNextMove.get().isLetters()
                        || (directionAt(at).isPresent() && conventions.holds(Convention.SPLITS_EAGERLY)))) {
            return Optional.empty();
        }
        return directionAt(at)
                .filter(match -> at == index
                        || !match.isLetters()
                        || tokens.at(at).word().length() == 1);
    }

    /** Reads a count such as {@code 2}, {@code x2} or {@code by 2 steps}, if one stands here. */
    private int afterCount(int index, List<Direction> path) {
        boolean hasSign = tokens.at(index).isSign("×*") || (tokens.at(index).isSign("x") && !beginsMove(index));
        int at = hasSign ? index + 1 : tokens.skip(tokens.skip(index, ",('\""), Set.of("by", "por"));
        Token token = tokens.at(at);
        int count = token.word().startsWith("x") ? Token.numberOf(token.word().substring(1)) : token.number();
        if (!DirectionWords.isCount(count) || (!hasSign && !isOwnCount(index, at))) {
            return index;
        }
        repeatLast(path, count);
        int end = tokens.skip(at + 1, UNITS);
        return tokens.at(index).isSign("(") ? tokens.skip(end, ")") : end;
    }

    /** A number after a direction may also begin the next move, or a remark. */
    private boolean isOwnCount(int index, int at) {
        if (tokens.at(index).isSign("(")) {
            return tokens.at(tokens.skip(at + 1, UNITS)).isSign(")") && conventions.holds(Convention.COUNT_IN_BRACKETS);
        }
        if (number >= 0
                && tokens.at(at).number() == number + 1
                && beginsMove(tokens.skip(tokens.skip(at + 1, AFTER_A_NUMBER), VERBS))) {
            return false;
        }
        boolean isSeparated =
                at > index && !Character.isLetter(tokens.at(at - 1).text().charAt(0));
        return !beginsMove(at)
                || (!isSeparated && (tokens.at(at).isAttached() || !conventions.holds(Convention.SPLITS_EAGERLY)));
    }

    private static void repeatLast(List<Direction> path, int count) {
        path.addAll(Collections.nCopies(count - 1, path.get(path.size() - 1)));
    }

    private boolean beginsMove(int at) {
        return form == Form.DIRECTIONS
                ? directionAt(at).isPresent()
                : directionAfterPiece(at).isPresent();
    }

    private Optional<DirectionWords.Match> directionAfterPiece(int at) {
        return pieces.at(tokens, at)
                .filter(piece -> !piece.pieces().isEmpty())
                .flatMap(piece -> directionAt(tokens.skip(
                        tokens.afterRemark(piece.end()), tokens.at(at - 1).isSign("('\"") ? AFTER_A_PIECE : ":-–—>=")));
    }

    private Optional<DirectionWords.Match> directionAt(int at) {
        return DirectionWords.at(tokens, at, conventions);
    }

    /** {@code B+3} or {@code A-1}, as Michael Fogleman writes Rush Hour. */
    private Optional<Match> signedCountAt(Subject subject, int at) {
        int steps = tokens.at(at + 1).number();
        if (!tokens.at(at).isSign("+-−")
                || !DirectionWords.isCount(steps)
                || subject.pieces().isEmpty()) {
            return Optional.empty();
        }
        return puzzle.forwardOf(subject.pieces().get(0))
                .map(way -> Collections.nCopies(steps, tokens.at(at).isSign("+") ? way : way.opposite()))
                .map(path -> new Match(subject, List.of(new MoveClaim(line, puzzle, subject, path)), at + 2, false));
    }

    /** A name with letters written onto it, as in {@code EUU} or {@code 3d}. Small letters after a letter are a word. */
    private Optional<Match> runTogetherAt(int at) {
        String text = tokens.at(at).text();
        for (int cut = 1; cut < Math.min(text.length(), 4); cut++) {
            String name = text.substring(0, cut);
            String letters = text.substring(cut);
            boolean mayBeLetters = !pieces.named(name).isEmpty()
                    && (Token.numberOf(name) >= 0 || letters.equals(letters.toUpperCase(Locale.ROOT)));
            Optional<List<Direction>> path = mayBeLetters
                    ? DirectionWords.ofLetters(letters.toLowerCase(Locale.ROOT), conventions)
                    : Optional.empty();
            if (path.isPresent()) {
                Subject subject = subjectOf(name, pieces.named(name));
                return Optional.of(
                        new Match(subject, List.of(new MoveClaim(line, puzzle, subject, path.get())), at + 1, false));
            }
        }
        return Optional.empty();
    }

    private Match withoutPiece(DirectionWords.Match directions, int start) {
        List<Direction> path = new ArrayList<>(directions.path());
        int end = afterRemark(afterCount(directions.end(), path));
        List<Claim> claims = new ArrayList<>();
        if (anyPiece.pieces().size() == 1) {
            claims.add(new MoveClaim(line, puzzle, anyPiece, path));
        } else {
            boolean isOfGap = !conventions.holds(Convention.TILES_MOVE);
            Optional<Subject> tile = path.size() == 1 ? tileBefore(start) : Optional.empty();
            for (Direction way : path) {
                Phrase whyNot = Phrase.of(isOfGap ? "answer.gapBlocked" : "answer.noTileCan", way.phrase());
                List<Direction> step = List.of(isOfGap ? way.opposite() : way);
                claims.add(
                        tile.isPresent()
                                ? new MoveClaim(line, puzzle, tile.get(), step)
                                : new StepClaim(line, puzzle, anyPiece.pieces(), step, whyNot));
            }
        }
        return new Match(anyPiece, claims, end, !directions.isLetters());
    }

    /**
     * The tile that is named before a direction, which must then be the one that moves. A bare number counts only at the start
     * of its line or of a sentence such as "Move 7 left", since elsewhere it may be a cost or a depth.
     */
    private Optional<Subject> tileBefore(int direction) {
        int name = direction - 1;
        while (tokens.at(name).isSign(AFTER_A_PIECE)
                || VERBS.contains(tokens.at(name).word())) {
            name--;
        }
        int end = name + 1;
        int first = tokens.at(0).number() >= 0 && tokens.at(1).isSign(AFTER_A_NUMBER) ? 2 : 0;
        boolean isBare = name == tokens.skip(first, TRANSITIVE_VERBS) && end == direction && number < 0;
        return tileNamedAt(isBare ? name : name - 1)
                .filter(tile -> tile.end() == end)
                .map(tile -> new Subject(tile.name(), tile.pieces()));
    }

    private Optional<PieceWords.Match> tileNamedAt(int at) {
        return pieces.at(tokens, at).filter(tile -> !tile.pieces().isEmpty() && Token.numberOf(tile.name()) >= 0);
    }

    private Optional<Match> tileAt(int at) {
        return tileNamedAt(at).map(tile -> {
            Claim claim = new StepClaim(
                    line,
                    puzzle,
                    tile.pieces(),
                    List.of(Direction.values()),
                    Phrase.of("answer.notBesideGap", tile.name()));
            return new Match(anyPiece, List.of(claim), tile.end(), false);
        });
    }
}
