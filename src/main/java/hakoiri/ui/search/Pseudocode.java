package hakoiri.ui.search;

import hakoiri.search.Strategy;
import hakoiri.search.watch.Expansion;
import hakoiri.search.watch.SearchSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An algorithm as a few lines of pseudocode, and which of them a step went through. */
final class Pseudocode {
    /** What a line does. Several wordings may do the same thing. */
    enum Role {
        START,
        LOOP,
        TAKE,
        WIN_TAKEN,
        EACH,
        SEEN,
        WIN_FOUND,
        CUT,
        ADD,
        NEXT_ROUND
    }

    /** @param key the line's phrase is {@code code.KEY} */
    record Line(int indent, Role role, String key) {}

    private Pseudocode() {}

    static List<Line> of(Strategy strategy, boolean remembersVisited) {
        List<Line> lines = new ArrayList<>();
        int in = strategy.hasRounds() ? 1 : 0;
        boolean testsWhenTaken = strategy == Strategy.A_STAR || strategy == Strategy.IDA_STAR;
        if (strategy.hasRounds()) {
            lines.add(new Line(0, Role.NEXT_ROUND, testsWhenTaken ? "rounds.f" : "rounds.depth"));
        }
        lines.add(new Line(in, Role.START, "start." + strategy.frontier().name().toLowerCase(Locale.ROOT)));
        lines.add(new Line(in, Role.LOOP, "loop"));
        lines.add(new Line(
                in + 1,
                Role.TAKE,
                switch (strategy) {
                    case BREADTH_FIRST -> "take.oldest";
                    case DEPTH_FIRST, ITERATIVE_DEEPENING, IDA_STAR -> "take.newest";
                    case GREEDY_BEST_FIRST -> "take.h";
                    case A_STAR -> "take.f";
                }));
        if (testsWhenTaken) {
            lines.add(new Line(in + 1, Role.WIN_TAKEN, "win.taken"));
        }
        lines.add(new Line(in + 1, Role.EACH, "each"));
        lines.add(new Line(
                in + 2, Role.SEEN, remembersVisited ? (testsWhenTaken ? "seen.nearer" : "seen") : "seen.path"));
        if (!testsWhenTaken) {
            lines.add(new Line(in + 2, Role.WIN_FOUND, "win.found"));
        }
        if (strategy.hasRounds()) {
            lines.add(new Line(in + 2, Role.CUT, testsWhenTaken ? "cut.f" : "cut.depth"));
        }
        lines.add(new Line(in + 2, Role.ADD, "add"));
        return lines;
    }

    /** The lines that had an effect in the latest step. The last of them is where the search stands. */
    static List<Role> rolesOf(SearchSnapshot<?> search, Strategy strategy) {
        if (search.goal().isPresent()
                && search.last().filter(Expansion::foundGoal).isEmpty()) {
            return List.of(Role.TAKE, Role.WIN_TAKEN);
        }
        if (search.last().isEmpty()) {
            return List.of(Role.START);
        }
        Expansion<?> step = search.last().get();
        List<Role> roles = new ArrayList<>(List.of(Role.TAKE));
        if (step.repeated() > 0) {
            roles.add(Role.SEEN);
        }
        if (step.cutOff() > 0) {
            roles.add(Role.CUT);
        }
        if (step.foundGoal()) {
            roles.add(Role.WIN_FOUND);
            return roles;
        }
        if (step.generated() + step.kept() > step.cutOff()) {
            roles.add(Role.ADD);
        }
        if (search.waiting() == 0) {
            roles.add(strategy.hasRounds() ? Role.NEXT_ROUND : Role.LOOP);
        }
        return roles;
    }
}
