package hakoiri.play;

import hakoiri.text.Phrase;
import java.util.Optional;

/**
 * The help that a player has had in one attempt at a level.
 *
 * @param guide the first one that counted
 */
public record Aid(int hints, Optional<Guide> guide) {
    public static final Aid NONE = new Aid(0, Optional.empty());

    public boolean isNone() {
        return hints == 0 && guide.isEmpty();
    }

    public Aid withHint() {
        return new Aid(hints + 1, guide);
    }

    public Aid with(Guide used) {
        return new Aid(hints, Optional.of(guide.orElse(used)));
    }

    /** Such as "unaided", "with 2 hints" or "with the map". */
    public Phrase phrase() {
        return guide.map(used -> Phrase.of("aid.with", used.phrase())).orElse(Phrase.of("aid.hints", hints));
    }
}
