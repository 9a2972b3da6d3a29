package hakoiri.answers.moves;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Relative;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the pieces that an answer names: by their names, or by their family words in either language. */
final class PieceWords {
    /** Pieces that were named, perhaps none, by the tokens before {@code end}. */
    record Match(String name, List<Integer> pieces, int end) {}

    /** The longest family word, "brother-in-law", has so many tokens. */
    private static final int MOST_TOKENS = 5;

    private static final int LONGEST_NAME = 9;
    private static final List<Text> WORDS =
            Stream.of(Language.values()).map(Text::new).toList();

    private final Puzzle puzzle;
    private final Map<String, List<Integer>> byName = new HashMap<>();

    /** The keys are tokens' words, run together. */
    private final Map<String, List<Integer>> byWords = new HashMap<>();

    private final Set<String> firstWords = new HashSet<>();
    private final Set<String> wordsForPiece =
            new HashSet<>(Set.of("block", "bloco", "tile", "brick", "car", "carro", "vehicle"));

    /**
     * @param aliases further names, each with the name that it stands for
     * @param ownNames names that take the place of the level's
     */
    PieceWords(Puzzle puzzle, Map<String, String> aliases, Map<String, List<Integer>> ownNames) {
        this.puzzle = puzzle;
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            byName.computeIfAbsent(puzzle.wording().nameOf(piece), name -> new ArrayList<>())
                    .add(piece);
        }
        aliases.forEach((alias, name) -> byName.putIfAbsent(alias, named(name)));
        byName.putAll(ownNames);
        for (Text text : WORDS) {
            wordsForPiece.add(Text.folded(text.get("blocks.piece", "")).strip());
            wordsForPiece.add(Text.folded(text.get("wheels.wheel", "")).strip());
            for (Relative relative : Relative.values()) {
                add(text.get(relative.phrase()), relative == Relative.MAIDEN ? maiden() : named(relative.initial()));
            }
        }
    }

    private List<Integer> maiden() {
        return IntStream.range(0, puzzle.start().pieces())
                .filter(piece -> puzzle.wording().describe(piece).equals(Relative.MAIDEN.phrase()))
                .boxed()
                .toList();
    }

    private void add(String familyWord, List<Integer> pieces) {
        List<String> words = Token.of(familyWord).stream().map(Token::word).toList();
        byWords.put(String.join("", words), pieces);
        firstWords.add(words.get(0));
    }

    /** The pieces of this name, or else of this name in the other case. */
    List<Integer> named(String name) {
        List<Integer> exact = byName.get(name);
        return exact != null
                ? exact
                : byName.getOrDefault(
                        name.toUpperCase(Locale.ROOT), byName.getOrDefault(name.toLowerCase(Locale.ROOT), List.of()));
    }

    /** The piece that is named at this token. A single character is taken for a name even if no piece has it. */
    Optional<Match> at(Tokens tokens, int index) {
        boolean isAnnounced = wordsForPiece.contains(tokens.at(index).word());
        int first = isAnnounced ? tokens.skip(index + 1, "=:#'\"") : index;
        return familyAt(tokens, first)
                .or(() -> nameAt(tokens.at(first), first + 1, isAnnounced))
                .map(match -> picked(match, tokens));
    }

    private Optional<Match> familyAt(Tokens tokens, int first) {
        Match longest = null;
        if (firstWords.contains(tokens.at(first).word())) {
            StringBuilder words = new StringBuilder();
            StringBuilder written = new StringBuilder();
            for (int i = first; i < Math.min(tokens.size(), first + MOST_TOKENS); i++) {
                written.append(tokens.at(i).text());
                List<Integer> pieces =
                        byWords.get(words.append(tokens.at(i).word()).toString());
                longest = pieces == null ? longest : new Match(written.toString(), pieces, i + 1);
            }
        }
        return Optional.ofNullable(longest);
    }

    private Optional<Match> nameAt(Token token, int end, boolean isAnnounced) {
        String text = token.text();
        if (!named(text).isEmpty()) {
            return Optional.of(new Match(text, named(text), end));
        }
        // A number may be written onto the name, as in I3 or I₃.
        for (int cut = 1;
                cut <= LONGEST_NAME
                        && cut < Math.min(text.length(), token.word().length());
                cut++) {
            int ordinal = Token.numberOf(token.word().substring(cut));
            List<Integer> namesakes = ordinal < 0 ? List.of() : named(text.substring(0, cut));
            if (namesakes.size() > 1) {
                return Optional.of(new Match(text, withOrdinal(namesakes, ordinal), end));
            }
        }
        boolean isName = !text.isEmpty()
                && Character.isLetterOrDigit(text.charAt(0))
                && (isAnnounced || text.length() == 1 || (text.length() == 2 && token.number() >= 0));
        return isName ? Optional.of(new Match(InputError.quote(text), List.of(), end)) : Optional.empty();
    }

    /** A number right after a shared name picks one of its pieces. */
    private Match picked(Match match, Tokens tokens) {
        int ordinal = tokens.at(match.end()).number();
        return ordinal < 0 || match.pieces().size() < 2
                ? match
                : new Match(match.name() + " " + ordinal, withOrdinal(match.pieces(), ordinal), match.end() + 1);
    }

    private List<Integer> withOrdinal(List<Integer> namesakes, int ordinal) {
        return namesakes.stream()
                .filter(piece -> puzzle.wording().ordinalOf(piece) == ordinal)
                .toList();
    }

    /** Whether these are only some of the pieces that have their name. */
    boolean picksAmongNamesakes(List<Integer> pieces) {
        return !pieces.isEmpty()
                && pieces.size() < named(puzzle.wording().nameOf(pieces.get(0))).size();
    }

    /** The same number for pieces that have one name and are interchangeable. */
    IntUnaryOperator groups() {
        if (!(puzzle instanceof BlocksPuzzle blocks)) {
            return piece -> piece;
        }
        Kinds kinds = new Kinds(blocks);
        Map<List<Object>, Integer> firsts = new HashMap<>();
        int[] groups = IntStream.range(0, puzzle.start().pieces())
                .map(piece -> firsts.computeIfAbsent(
                        List.of(puzzle.wording().nameOf(piece), kinds.of(piece)), group -> piece))
                .toArray();
        return piece -> groups[piece];
    }
}
