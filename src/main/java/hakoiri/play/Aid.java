package hakoiri.play;

import hakoiri.text.Phrase;

/** The help that a player has had in one attempt at a level. */
public record Aid(int hints, boolean solver) {
    public static final Aid NONE = new Aid(0, false);

    public boolean isNone() {
        return hints == 0 && !solver;
    }

    public Aid withHint() {
        return new Aid(hints + 1, solver);
    }

    public Aid withSolver() {
        return new Aid(hints, true);
    }

    /** "unaided", "with 2 hints" or "with the solver". */
    public Phrase phrase() {
        return solver ? Phrase.of("aid.solver") : Phrase.of("aid.hints", hints);
    }
}
