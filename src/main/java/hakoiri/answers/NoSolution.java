package hakoiri.answers;

import hakoiri.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whether a line says, as its own statement, that a level has no solution. */
final class NoSolution {
    private static final int LONGEST_LINE = 1_000;

    /** It is matched in small letters without accents. */
    private static final Pattern WORDS =
            Pattern.compile("\\b(?:no (?:\\w+ )?(?:solutions?|path)|(?:un|in|not |isn.t )solvable|impossible"
                    + "|(?:solution|path) (?:was |is )?not (?:found|possible)|(?:cannot|can.t|not) be solved|not find (?:a|any) solution"
                    + "|^solvable ?[:=?] ?(?:false|no)\\b|(?:sem|nenhuma|nao (?:\\w+ ){1,4})\\s*solucao|solucao (?:nao|inexistente)"
                    + "|impossivel|insoluvel|irresolvivel|nao (?:e )?(?:soluvel|resolvivel|solucionavel))");

    /** Before the words: a condition, a denial, or a program's code. */
    private static final Pattern NOT_STATED = Pattern.compile(
            "[\"'“(;]|//|^\\s*#|\\b(?:if|when|unless|whether|not|never|print\\w*|return|se|caso|quando|nao)\\b");

    /** After them: a question, a denial, a count, or a bound beyond which there may still be a solution. */
    private static final Pattern TAKEN_BACK = Pattern.compile(
            "^\\s*(?:\\?|[:=]\\s*(?:false|falso|no|nao|\\d+)\\W*$)|^[\\w ]{0,20}\\b(?:in under|within|depth|limit|yet|up to|com menos|profundidade|limite|ainda|ate)\\b");

    private NoSolution() {}

    static boolean isClaimedBy(String line) {
        // A judge of locks expects -1 and nothing else.
        if (line.length() > LONGEST_LINE || line.chars().noneMatch(Character::isLetter)) {
            return line.strip().equals("-1");
        }
        String text = Text.folded(line).strip();
        Matcher words = WORDS.matcher(text);
        return words.find()
                && !NOT_STATED
                        .matcher(text.substring(0, words.start()).replaceAll("\\w'\\w", ""))
                        .find()
                && !TAKEN_BACK.matcher(text.substring(words.end())).find();
    }
}
