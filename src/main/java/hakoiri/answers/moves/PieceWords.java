package hakoiri.answers.moves;

import hakoiri.answers.judge.Renumbering;
import hakoiri.blocks.Relative;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the pieces that an answer names: by their names, or by their family words in either language. */
public final class PieceWords {
    /**
     * A name, which no piece need have, in the tokens before {@code end}.
     *
     * @param isCertain whether it is surely meant as a piece, which the article "a" is not
     */
    record Mention(PieceName name, int end, boolean isCertain) {}

    /** The longest family word, "brother-in-law", has so many tokens. */
    private static final int MOST_TOKENS = 5;

    private static final List<Text> LANGUAGES =
            Stream.of(Language.values()).map(Text::new).toList();

    private final Puzzle puzzle;
    private final Map<String, List<Integer>> inLevel = new HashMap<>();
    private final Map<String, List<Integer>> inPicture;
    private final boolean mayRenumber;

    /** The keys are tokens' words, run together. */
    private final Map<String, List<Integer>> byFamily = new HashMap<>();

    private final Set<String> firstWords = new HashSet<>();

    /**
     * @param aliases further names, each with the name that it stands for
     * @param inPicture the names that the file's picture of the start gives
     */
    public PieceWords(Puzzle puzzle, Map<String, String> aliases, Map<String, List<Integer>> inPicture) {
        this.puzzle = puzzle;
        this.inPicture = inPicture;
        mayRenumber = Renumbering.appliesTo(puzzle);
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            inLevel.computeIfAbsent(puzzle.wording().nameOf(piece), name -> new ArrayList<>())
                    .add(piece);
        }
        aliases.forEach((alias, name) -> inLevel.putIfAbsent(alias, lookUp(inLevel, name)));
        for (Text text : LANGUAGES) {
            for (Relative relative : Relative.values()) {
                List<String> words = Token.of(text.get(relative.phrase())).stream()
                        .map(Token::word)
                        .toList();
                byFamily.put(
                        String.join("", words),
                        relative == Relative.MAIDEN ? maiden() : lookUp(inLevel, relative.initial()));
                firstWords.add(words.get(0));
            }
        }
    }

    private List<Integer> maiden() {
        return IntStream.range(0, puzzle.start().pieces())
                .filter(piece -> puzzle.wording().describe(piece).equals(Relative.MAIDEN.phrase()))
                .boxed()
                .toList();
    }

    /** The pieces of this name, or else of this name in the other case. */
    private static List<Integer> lookUp(Map<String, List<Integer>> names, String name) {
        List<Integer> exact = names.get(name);
        return exact != null
                ? exact
                : names.getOrDefault(
                        name.toUpperCase(Locale.ROOT), names.getOrDefault(name.toLowerCase(Locale.ROOT), List.of()));
    }

    PieceName named(String name) {
        List<Integer> pieces = lookUp(inLevel, name);
        List<Integer> drawn = lookUp(inPicture, name);
        int rank = mayRenumber && name.matches("[0-9]{1,4}") ? Integer.parseInt(name) - Renumbering.FIRST : -1;
        return new PieceName(
                name,
                pieces,
                drawn.isEmpty() ? pieces : drawn,
                rank < puzzle.start().pieces() - 1 ? rank : -1,
                false);
    }

    /** For a move that gives only its cell. */
    PieceName anyPiece() {
        List<Integer> all = IntStream.range(0, puzzle.start().pieces()).boxed().toList();
        return new PieceName("", all, all, -1, false);
    }

    /** The name of some piece. */
    String sample() {
        return puzzle.wording().nameOf(puzzle.firstPiece());
    }

    boolean isNearlyFamilyWord(Token token) {
        return token.word().length() > 3
                && firstWords.stream().anyMatch(word -> DirectionWords.isOneEditApart(token.word(), word));
    }

    /** The piece that is named at this token. One letter or a small number is taken for a name even if no piece has it. */
    @Nullable
    Mention at(Tokens tokens, int index) {
        boolean isAnnounced = tokens.at(index).isOneOf(Vocabulary.FOR_A_PIECE);
        int first = isAnnounced ? tokens.skip(index + 1, "=:#'\"") : index;
        Token token = tokens.at(first);
        Mention mention = firstWords.contains(token.word()) ? familyAt(tokens, first) : null;
        if (mention == null && token.text().length() <= (token.isWord() ? 1 : token.isNumber() ? 4 : -1)) {
            String name = token.isNumber() ? Integer.toString(token.number()) : token.text();
            boolean isExact = inLevel.containsKey(name) || inPicture.containsKey(name);
            mention = new Mention(named(name), first + 1, isAnnounced || isExact);
        }
        return mention == null ? null : picked(mention, tokens);
    }

    private @Nullable Mention familyAt(Tokens tokens, int first) {
        Mention longest = null;
        StringBuilder words = new StringBuilder();
        StringBuilder written = new StringBuilder();
        for (int i = first; i < Math.min(tokens.size(), first + MOST_TOKENS); i++) {
            written.append(tokens.at(i).text());
            List<Integer> pieces =
                    byFamily.get(words.append(tokens.at(i).word()).toString());
            if (pieces != null) {
                longest = new Mention(new PieceName(written.toString(), pieces, pieces, -1, false), i + 1, true);
            }
        }
        return longest;
    }

    /** A number right after a shared name picks one of its pieces, unless it counts steps. */
    private Mention picked(Mention mention, Tokens tokens) {
        Token ordinal = tokens.at(mention.end());
        PieceName name = mention.name();
        if (!ordinal.isNumber()
                || name.inLevel().size() < 2
                || tokens.at(mention.end() + 1).isOneOf(Vocabulary.UNITS)) {
            return mention;
        }
        List<Integer> one = name.inLevel().stream()
                .filter(piece -> puzzle.wording().ordinalOf(piece) == ordinal.number())
                .toList();
        return new Mention(
                new PieceName(name.written() + " " + ordinal.number(), one, one, -1, true),
                mention.end() + 1,
                mention.isCertain());
    }

    /** The same number for pieces that have one name and are interchangeable. */
    public static IntUnaryOperator groupsOf(Puzzle puzzle) {
        IntUnaryOperator kinds = puzzle.pieceKinds();
        Map<List<Object>, Integer> firsts = new HashMap<>();
        int[] groups = IntStream.range(0, puzzle.start().pieces())
                .map(piece -> firsts.computeIfAbsent(
                        List.of(puzzle.wording().nameOf(piece), kinds.applyAsInt(piece)), group -> piece))
                .toArray();
        return piece -> groups[piece];
    }
}
