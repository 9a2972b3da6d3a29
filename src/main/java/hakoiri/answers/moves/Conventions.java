package hakoiri.answers.moves;

import hakoiri.text.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;

/**
 * The conventions under which a file is read once. One that the reading first asks about does not hold, and the file is read
 * again with it later. So only the choices that matter to this file are ever tried.
 */
final class Conventions {
    private final Map<Convention, Boolean> chosen = new EnumMap<>(Convention.class);
    private final Queue<Conventions> untried;

    private Conventions(Map<Convention, Boolean> chosen, Queue<Conventions> untried) {
        this.chosen.putAll(chosen);
        this.untried = untried;
    }

    /** Reads once under each set of conventions that matters, except that the given choices are fixed. */
    static <T> List<T> tryEach(Map<Convention, Boolean> fixed, Function<Conventions, T> read) {
        Queue<Conventions> untried = new ArrayDeque<>();
        untried.add(new Conventions(fixed, untried));
        List<T> results = new ArrayList<>();
        while (!untried.isEmpty()) {
            results.add(read.apply(untried.remove()));
        }
        return results;
    }

    boolean holds(Convention convention) {
        Boolean known = chosen.get(convention);
        if (known == null) {
            chosen.put(convention, true);
            untried.add(new Conventions(chosen, untried));
            chosen.put(convention, false);
        }
        return known != null && known;
    }

    /** Whether it was chosen before the reading began. Asking this causes no further reading. */
    boolean isChosen(Convention convention) {
        return chosen.getOrDefault(convention, false);
    }

    Map<Convention, Boolean> chosen() {
        return chosen;
    }

    List<Phrase> notes() {
        return chosen.entrySet().stream()
                .flatMap(choice -> choice.getKey().note(choice.getValue()).stream())
                .toList();
    }
}
