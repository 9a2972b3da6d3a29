package hakoiri.answers;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;

/**
 * What one reader made of a text.
 *
 * @param fault something among the moves that could not be read, which keeps them from being judged
 * @param isUnmistakable whether the text could not be a level, as rows of letters or a list of grids could
 * @param note what its items were taken to mean, if it is in a {@link ShortForm}
 */
record Answer(List<Claim> claims, Optional<InputError> fault, boolean isUnmistakable, Optional<Phrase> note) {
    Answer(List<Claim> claims, Optional<InputError> fault, boolean isUnmistakable) {
        this(claims, fault, isUnmistakable, Optional.empty());
    }
}
