package hakoiri.answers.moves;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that stand round moves, in small letters and without accents. Any other word is text. */
final class Vocabulary {
    /** A piece, a direction or a list of moves follows one of these. */
    static final Set<String> VERBS = words(
            "move moves moved moving slide slides slid push go goes went action actions direction play turn",
            "mover mova move movimento movimentos vai ir jogada jogadas acao direcao girar",
            "blank gap empty vazio vao path solution caminho solucao then and depois");

    /** A number after one of these is a figure, and no tile. */
    static final Set<String> FIGURES =
            words("step steps depth level cost g h f n no", "passo passos etapa profundidade nivel custo");

    static final Set<String> FOR_A_PIECE = words("piece block tile brick car vehicle wheel", "peca bloco carro roda");

    static final Set<String> UNITS =
            words("step steps cell cells space spaces square squares times", "passo passos casa casas vez vezes");

    /** What a numbered line says when it has no move. */
    static final Set<String> STAGES = words(
            "start initial begin root none null goal end final done solved",
            "inicio inicial raiz nenhum objetivo meta fim pronto");

    private static final Set<String> COUNTED = words("move sec min puzzle total found board node state", "seg jogada");

    private Vocabulary() {}

    private static Set<String> words(String... lists) {
        return Stream.of(String.join(" ", lists).split(" ", -1)).collect(Collectors.toUnmodifiableSet());
    }

    /** Whether it is a word that has nothing to do with moves. */
    static boolean isText(Token token) {
        return token.isWord() && !token.isOneOf(VERBS) && !token.isOneOf(FIGURES) && !token.isOneOf(FOR_A_PIECE);
    }

    /** Whether a number before this word counts something, as in "12 nodes" or "7 expanded". */
    static boolean isCounted(Token token) {
        return token.isOneOf(COUNTED)
                || (token.word().length() > 1
                        && Stream.of("s", "ed", "ado", "ido").anyMatch(token.word()::endsWith));
    }
}
