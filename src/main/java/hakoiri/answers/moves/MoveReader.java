package hakoiri.answers.moves;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the moves on a line. It knows the level's kind and the names of its pieces, but not where they stand. */
public final class MoveReader {
    /** A list that touches a word of text is a sentence, unless it has so many moves, and not all alike. */
    private static final int FEWEST_MOVES_IN_A_SENTENCE = 4;

    private static final int LONGEST_LEAD = 24;

    /** The headers of our own notation have lists of names, which could pass for moves. */
    private static final Pattern HEADER = Pattern.compile("(?:title|credit|lengthwise|singles|maiden):.*");

    private final Grammar grammar;
    private final SlipFinder slips;
    private final @Nullable TileNumbers numbers;
    private final boolean namesPieces;

    public MoveReader(Puzzle puzzle, PieceWords pieces) {
        PieceGrammar named = new PieceGrammar(puzzle, pieces);
        List<String> cells = puzzle.grid(puzzle.start()).cells();
        boolean isMaze = puzzle.start().pieces() == 1;
        boolean hasOneGap = !isMaze
                && cells.size() == puzzle.start().pieces() + 1
                && Collections.frequency(cells, "") == 1
                && cells.stream().allMatch(name -> name.matches("[0-9]*"));
        grammar = isMaze && puzzle instanceof BlocksPuzzle maze
                ? new MazeGrammar(maze, pieces, named)
                : hasOneGap ? new TileGrammar(pieces, named) : named;
        numbers = hasOneGap ? new TileNumbers(pieces) : null;
        namesPieces = !isMaze && !hasOneGap;
        slips = new SlipFinder(grammar, pieces);
    }

    public MoveLine read(String line) {
        if (HEADER.matcher(line).matches()) {
            return MoveLine.TEXT;
        }
        Tokens tokens = new Tokens(withArrowsAsCommas(Token.of(line)));
        List<List<Grammar.Parse>> groups = groupsOf(tokens);
        BitSet parsed = new BitSet();
        groups.forEach(group -> group.forEach(parse -> parsed.set(parse.start(), parse.end())));
        boolean hasText = hasText(tokens, parsed, 0, tokens.size());
        groups.removeIf(group -> !areMoves(tokens, group, hasText));
        MoveLine tiles = groups.isEmpty() && numbers != null ? numbers.read(tokens) : null;
        return tiles != null ? tiles : lineOf(tokens, groups);
    }

    /** In "Up → Left" the arrow only parts two moves. It is a direction where the line has others, or ends with it. */
    private List<Token> withArrowsAsCommas(List<Token> tokens) {
        boolean areDirections = tokens.stream().anyMatch(token -> DirectionWords.isArrow(token) && !token.isSign("→"));
        boolean hasWords = tokens.stream().anyMatch(DirectionWords::isWord);
        if (namesPieces
                || (!hasWords
                        && (areDirections
                                || tokens.isEmpty()
                                || tokens.get(tokens.size() - 1).isSign("→")))) {
            return tokens;
        }
        boolean isCounted = tokens.size() == 2 && !hasWords;
        return tokens.stream()
                .map(token -> token.isSign("→") && !isCounted ? token.replacedBy(">") : token)
                .toList();
    }

    /** All that could be moves, in groups that no word of text parts. */
    private List<List<Grammar.Parse>> groupsOf(Tokens tokens) {
        List<List<Grammar.Parse>> groups = new ArrayList<>();
        boolean isParted = true;
        for (int index = 0; index < tokens.size(); ) {
            Grammar.Parse parse = grammar.moveAt(tokens, index);
            if (parse == null) {
                isParted |= Vocabulary.isText(tokens.at(index++));
                continue;
            }
            if (isParted) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(parse);
            isParted = false;
            index = parse.end();
        }
        return groups;
    }

    private static boolean hasText(Tokens tokens, BitSet parsed, int from, int to) {
        return IntStream.range(from, to).anyMatch(index -> !parsed.get(index) && Vocabulary.isText(tokens.at(index)));
    }

    private static boolean areMoves(Tokens tokens, List<Grammar.Parse> group, boolean hasText) {
        if (group.stream().anyMatch(parse -> parse.certainty() == Grammar.Certainty.SURE)) {
            return true;
        }
        if (touchesText(tokens, group)) {
            return sizeOf(group) >= FEWEST_MOVES_IN_A_SENTENCE && !namesNoPiece(group) && isVaried(tokens, group);
        }
        return !hasText
                || (group.size() > 1 && !namesNoPiece(group))
                || group.stream().anyMatch(parse -> parse.certainty() != Grammar.Certainty.WEAK);
    }

    /** "Directions: up, down, left, right" on a level of blocks is no list of moves. */
    private static boolean namesNoPiece(List<Grammar.Parse> group) {
        return group.stream()
                .allMatch(parse -> parse.certainty() == Grammar.Certainty.WEAK
                        && parse.isNamed()
                        && parse.spelling().isPlain());
    }

    private static int sizeOf(List<Grammar.Parse> group) {
        return group.stream().mapToInt(parse -> parse.moves().size()).sum();
    }

    /** Banners are drawn with one letter again and again. */
    private static boolean isVaried(Tokens tokens, List<Grammar.Parse> group) {
        return group.stream()
                        .flatMapToInt(parse -> tokens.at(parse.start()).word().chars())
                        .distinct()
                        .count()
                > 1;
    }

    private static boolean touchesText(Tokens tokens, List<Grammar.Parse> group) {
        return touchesText(
                tokens, group.get(0).start(), group.get(group.size() - 1).end());
    }

    /** Whether no sign sets these tokens off from a word of text, as in "Nodes left". A figure such as "nodes=5" is set off. */
    static boolean touchesText(Tokens tokens, int start, int end) {
        Token before = tokens.at(tokens.at(start - 1).isSign("_/") ? start - 2 : start - 1);
        Token after = tokens.at(tokens.at(end).isSign("_/") ? end + 1 : end);
        boolean isFigure = tokens.at(end + 1).isSign(":=") || tokens.at(end + 1).isNumber();
        return Vocabulary.isText(before)
                || (Vocabulary.isText(after) && !isFigure && !tokens.at(end - 1).isSign(")]"));
    }

    private MoveLine lineOf(Tokens tokens, List<List<Grammar.Parse>> groups) {
        BitSet parsed = new BitSet();
        groups.forEach(group -> group.forEach(parse -> parsed.set(parse.start(), parse.end())));
        List<Grammar.Parse> all = groups.stream().flatMap(List::stream).toList();
        Optional<String> mistyped = all.isEmpty() ? Optional.empty() : slips.among(tokens, all, parsed);
        List<MoveLine.MoveList> lists = new ArrayList<>(
                groups.stream().map(group -> listOf(tokens, group)).toList());
        if (mistyped.isPresent()) {
            MoveLine.MoveList first = lists.get(0);
            WrittenMove slip = WrittenMove.unreadable(Phrase.of("answer.notAMove", mistyped.get()));
            lists = List.of(new MoveLine.MoveList(
                    List.of(slip), first.shapes(), lists.get(lists.size() - 1).column(), first.isPlain(), false));
        }
        boolean hasLooseEnd = IntStream.range(0, tokens.size())
                .filter(index -> !parsed.get(index))
                .anyMatch(index -> DirectionWords.isWord(tokens.at(index)) || isEllipsis(tokens, index));
        return new MoveLine(
                lists,
                all.isEmpty() ? "" : leadOf(tokens, all.get(0).start()),
                hasText(tokens, parsed, 0, tokens.size()),
                hasText(tokens, parsed, parsed.length(), tokens.size()),
                all.isEmpty() ? slips.onLineOfText(tokens) : List.of(),
                hasLooseEnd);
    }

    private static boolean isEllipsis(Tokens tokens, int index) {
        return !tokens.at(index).isAttached() && (tokens.at(index).isSign("…") || tokens.skip(index, ".") == index + 3);
    }

    private static MoveLine.MoveList listOf(Tokens tokens, List<Grammar.Parse> group) {
        return new MoveLine.MoveList(
                group.stream().flatMap(parse -> parse.moves().stream()).toList(),
                group.stream()
                        .map(parse -> new MoveLine.MoveShape(parse.spelling(), parse.isNamed()))
                        .collect(Collectors.toSet()),
                tokens.at(group.get(group.size() - 1).start()).column(),
                group.stream()
                        .anyMatch(parse -> isPlain(tokens, parse)
                                && (parse.certainty() != Grammar.Certainty.WEAK || group.size() > 2)),
                touchesText(tokens, group)
                        || group.stream().anyMatch(parse -> parse.certainty() == Grammar.Certainty.AMBIGUOUS));
    }

    /** Letters are plainly a move where a dash joins them to a piece, as in "A-L". */
    private static boolean isPlain(Tokens tokens, Grammar.Parse parse) {
        return parse.spelling().isPlain()
                || (parse.isNamed() && tokens.at(parse.start() + 1).isSign("-"));
    }

    /** Signs are left out, since the first and the last line of a list often have brackets. */
    static String leadOf(Tokens tokens, int start) {
        StringBuilder lead = new StringBuilder();
        for (int index = 0; index < Math.min(start, LONGEST_LEAD); index++) {
            lead.append(
                    tokens.at(index).isNumber()
                            ? "#"
                            : tokens.at(index).isWord() ? tokens.at(index).word() + " " : "");
        }
        return lead.toString();
    }
}
