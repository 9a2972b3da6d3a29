package hakoiri.answers.moves;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tells a mistyped move from text. A move is mistyped if one other token would mend it, and if something in it is already
 * right: its piece, its direction, its number, or most of its spelling.
 */
final class SlipFinder {
    /** A move that a replaced token would give. It is near if the token itself was almost right. */
    private record Repair(Grammar.Parse move, boolean isNear) {}

    /** The most tokens that a move has before the one that is mistyped. */
    private static final int LONGEST_MOVE = 14;

    private static final int LONGEST_LINE = 40;
    private static final String BETWEEN_MOVES = ",;.()[]{}'\"-–>=|";

    private final Grammar grammar;
    private final PieceWords pieces;

    SlipFinder(Grammar grammar, PieceWords pieces) {
        this.grammar = grammar;
        this.pieces = pieces;
    }

    /** The patterns that a line without moves would have if it were mended. */
    List<MoveLine.Slip> onLineOfText(Tokens tokens) {
        List<MoveLine.Slip> slips = new ArrayList<>();
        for (int index = 0; index <= tokens.size() && tokens.size() <= LONGEST_LINE; index++) {
            for (Repair repair : repairsAt(tokens, index, new BitSet())) {
                Grammar.Parse move = repair.move();
                String lead = MoveReader.leadOf(tokens, move.start());
                boolean isNumbered = lead.contains("#")
                        && move.end() == tokens.size()
                        && tokens.at(index).isWord()
                        && !tokens.at(index).isOneOf(Vocabulary.STAGES);
                boolean isInSentence = MoveReader.touchesText(tokens, move.start(), move.end())
                        || (!move.isNamed()
                                && !tokens.at(tokens.skip(move.end(), BETWEEN_MOVES))
                                        .isEnd()
                                && tokens.at(index).text().length() == 1);
                if (!isInSentence && (isAnchored(tokens, repair, index) || isNumbered)) {
                    String text = Grammar.quote(tokens, 0, tokens.size());
                    slips.add(new MoveLine.Slip(lead, new MoveLine.MoveShape(move.spelling(), move.isNamed()), text));
                    if (repair.isNear()) {
                        slips.add(new MoveLine.Slip(
                                lead, new MoveLine.MoveShape(move.spelling(), !move.isNamed()), text));
                    }
                }
            }
        }
        return slips;
    }

    /** A mistyped move that stands beside the moves of a line, with only signs between them. */
    Optional<String> among(Tokens tokens, List<Grammar.Parse> moves, BitSet parsed) {
        Set<Spelling> spellings =
                moves.stream().map(Grammar.Parse::spelling).collect(Collectors.toCollection(HashSet::new));
        // A letter in an arrow's place is written onto the piece's name.
        if (spellings.contains(Spelling.ARROW)) {
            spellings.add(Spelling.RUN_TOGETHER);
        }
        for (int index = parsed.nextClearBit(0); index < tokens.size(); index = parsed.nextClearBit(index + 1)) {
            Token token = tokens.at(index);
            if (token.isWord()
                    && token.text().length() == 1
                    && pieces.named(token.text()).isKnown()
                    && tokens.at(index - 1).isSign(",;")
                    && isBeside(tokens, parsed, index, index + 1, false)) {
                return Optional.of(Grammar.quote(tokens, index, index + 1));
            }
            for (Repair repair : repairsAt(tokens, index, parsed)) {
                Grammar.Parse move = repair.move();
                int end = Math.min(move.end(), parsed.nextSetBit(index) < 0 ? move.end() : parsed.nextSetBit(index));
                if (spellings.contains(move.spelling())
                        && isAnchored(tokens, repair, index)
                        && isBeside(tokens, parsed, move.start(), end, moves.size() > 1 || repair.isNear())) {
                    return Optional.of(Grammar.quote(tokens, move.start(), end));
                }
            }
        }
        return Optional.empty();
    }

    /** @param mayTouchNext whether a space is enough to part it from a move after it, which in "I pushed A left" it is not */
    private static boolean isBeside(Tokens tokens, BitSet parsed, int start, int end, boolean mayTouchNext) {
        int before = start - 1;
        while (before >= 0
                && !parsed.get(before)
                && (tokens.at(before).isSign(BETWEEN_MOVES) || tokens.at(before).isNumber())) {
            before--;
        }
        int after = end;
        while (!parsed.get(after)
                && (tokens.at(after).isSign(BETWEEN_MOVES) || tokens.at(after).isNumber())) {
            after++;
        }
        boolean followsMove = before >= 0 && parsed.get(before);
        boolean precedesMove = parsed.get(after) && (after > end || mayTouchNext);
        // In "h=3" the word is a figure's name.
        return !tokens.at(end).isSign("=")
                && (followsMove
                        ? precedesMove || tokens.at(after).isEnd()
                        : precedesMove && !Vocabulary.isText(tokens.at(before)));
    }

    private static boolean isAnchored(Tokens tokens, Repair repair, int index) {
        Grammar.Parse move = repair.move();
        boolean hasMore = IntStream.range(move.start(), move.end())
                .anyMatch(other -> other != index
                        && (tokens.at(other).isWord()
                                || tokens.at(other).isNumber()
                                || DirectionWords.isArrow(tokens.at(other))));
        return repair.isNear() || (hasMore && (move.isNamed() || move.spelling() == Spelling.CELLS));
    }

    private List<Repair> repairsAt(Tokens tokens, int index, BitSet parsed) {
        List<Repair> repairs = new ArrayList<>();
        replacementsFor(tokens, index).forEach((replacement, isNear) -> {
            Tokens mended = tokens.with(index, replacement);
            for (int start = Math.max(parsed.previousSetBit(index) + 1, index - LONGEST_MOVE);
                    start <= index;
                    start++) {
                Grammar.Parse move = grammar.moveAt(mended, start);
                if (move != null && move.end() > index) {
                    boolean isReal =
                            isNear || move.certainty() != Grammar.Certainty.WEAK || move.spelling() == Spelling.CELLS;
                    // The token may lie in a remark on a move that needs no mending.
                    Grammar.Parse asWritten = grammar.moveAt(tokens, start);
                    if (isReal && (asWritten == null || asWritten.end() <= index)) {
                        repairs.add(new Repair(move, isNear));
                    }
                    break;
                }
            }
        });
        return repairs;
    }

    /** Whether a token is plainly something else than a mistyped part of a move: a label, a figure, or what parts moves. */
    private static boolean isSomethingElse(Tokens tokens, int index) {
        Token token = tokens.at(index);
        Token before = tokens.at(tokens.before(index, "-"));
        if (token.isEnd()) {
            // A direction is missing at the end of a line only after a piece that no figure could be.
            return !before.isWord() || before.isOneOf(Vocabulary.VERBS);
        }
        boolean isLabel = token.isWord()
                && tokens.at(index + 1).isSign(":=")
                && !tokens.at(index + 2).isSign(">");
        return isLabel
                || (before.isNumber() && Vocabulary.isCounted(token))
                || token.isNumber()
                || token.isSign(BETWEEN_MOVES + ":*#!")
                || DirectionWords.isWord(token);
    }

    /** What may have been meant in a token's place, each with whether the token is nearly that. */
    private Map<String, Boolean> replacementsFor(Tokens tokens, int index) {
        Token token = tokens.at(index);
        Map<String, Boolean> meant = new LinkedHashMap<>();
        if (isSomethingElse(tokens, index)) {
            return meant;
        }
        String text = token.text();
        if (token.isWord()) {
            DirectionWords.wordsNear(token.word()).forEach(right -> meant.put(right, true));
        }
        if (token.isWord() && !token.isOneOf(Vocabulary.FIGURES) && DirectionWords.isNearlyLetters(text)) {
            meant.put("U", true);
        }
        if (isNearlyRunTogether(text) && Character.isLetter(pieces.sample().charAt(0))) {
            meant.put(pieces.sample() + "U", true);
        }
        if (Vocabulary.isText(token) || !token.isWord()) {
            List.of("up", "north", "↑").forEach(way -> meant.putIfAbsent(way, false));
        }
        if (text.length() <= 2 && !token.isEnd()) {
            List.of("U", "0", pieces.sample()).forEach(other -> meant.putIfAbsent(other, false));
        } else if (pieces.isNearlyFamilyWord(token)) {
            meant.put(pieces.sample(), false);
        }
        return meant;
    }

    private boolean isNearlyRunTogether(String text) {
        if (text.length() < 2 || !text.chars().allMatch(Character::isUpperCase)) {
            return false;
        }
        String letters = text.substring(1);
        return pieces.named(text.substring(0, 1)).isKnown()
                ? DirectionWords.isNearlyLetters(letters)
                : DirectionWords.isLetters(letters);
    }
}
