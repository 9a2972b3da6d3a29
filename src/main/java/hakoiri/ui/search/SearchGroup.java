package hakoiri.ui.search;

import java.util.List;

/** One search, or several that a {@link SearchStepper} takes through their steps together. */
public interface SearchGroup {
    /** They are always the same objects, whatever runs in them. */
    List<WatchedSearch> members();

    /** Starts each of them again from the player's board. */
    void startOver(PaceCommand command);

    /** Whether all have come to their end by themselves, so that starting again would only repeat them. */
    boolean hasRunItsCourse();
}
