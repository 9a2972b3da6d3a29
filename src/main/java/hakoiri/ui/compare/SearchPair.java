package hakoiri.ui.compare;

import hakoiri.solve.Strategy;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.search.PaceCommand;
import hakoiri.ui.search.SearchGroup;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchStepper;
import hakoiri.ui.search.StagedSearch;
import hakoiri.ui.search.WatchedSearch;
import hakoiri.ui.settings.Preferences;
import java.util.ArrayList;
import java.util.List;

/** The two rows of a comparison that the user has chosen, as searches that step together from the player's board. */
public final class SearchPair implements SearchGroup {
    private static final int SIZE = 2;

    /** The choice, or one of the searches, has changed. */
    public final Signal<SearchPair> changed = new Signal<>();

    private final BoardModel board;
    private final SearchModel search;
    private final List<StagedSearch> searches;
    private final SearchStepper stepper;

    /** In the order in which they were chosen. */
    private final List<Strategy> chosen = new ArrayList<>();

    private boolean isOnShow;

    public SearchPair(BoardModel board, SearchModel search, JobScope jobs, Preferences preferences) {
        this.board = board;
        this.search = search;
        searches = List.of(
                new StagedSearch(jobs, search.problemFromBoard()), new StagedSearch(jobs, search.problemFromBoard()));
        stepper = new SearchStepper(board, this, jobs, preferences);
        members().forEach(member -> member.changed.then(() -> changed.send(this)));
        stepper.changed.then(() -> changed.send(this));
    }

    public SearchStepper stepper() {
        return stepper;
    }

    /** Both searches, or none until two rows are chosen. */
    public List<StagedSearch> searches() {
        return chosen.size() == SIZE ? searches : List.of();
    }

    boolean isChosen(Strategy row) {
        return chosen.contains(row);
    }

    /** Chooses a row or drops it. A third takes the place of the one that was chosen first. */
    public void toggle(Strategy row) {
        if (!chosen.remove(row)) {
            chosen.add(row);
        }
        if (chosen.size() > SIZE) {
            chosen.remove(0);
        }
        reset();
    }

    /** Out of sight, the searches are dropped to free their memory. */
    public void setOnShow(boolean shows) {
        if (shows != isOnShow) {
            isOnShow = shows;
            reset();
        }
    }

    /** Starts again if the player's board or the metric has changed. */
    public void follow() {
        if (isOnShow
                && !searches().isEmpty()
                && !searches.get(0).plan().problem().equals(search.problemFromBoard())) {
            reset();
        }
    }

    /** Takes over the choice of another level's pair, and runs until each search is as far on as that one's. */
    public void match(SearchPair other) {
        chosen.addAll(other.chosen);
        reset();
        for (int i = 0; isOnShow && i < searches().size(); i++) {
            searches.get(i).goTo(other.members().get(i).progressToMatch());
        }
    }

    private void reset() {
        for (int i = 0; i < searches().size(); i++) {
            searches.get(i).prepare(search.problemFromBoard(), chosen.get(i));
        }
        members().forEach(WatchedSearch::clear);
        if (isOnShow) {
            searches().forEach(staged -> staged.startOver(PaceCommand.WAIT_AT_START));
        }
        changed.send(this);
    }

    @Override
    public List<WatchedSearch> members() {
        return searches.stream().map(StagedSearch::watched).toList();
    }

    @Override
    public void startOver(PaceCommand command) {
        if (searches().isEmpty()) {
            board.say(Phrase.of("compare.choose"));
        }
        searches().forEach(staged -> staged.startOver(command));
    }

    @Override
    public boolean hasRunItsCourse() {
        return searches.stream().allMatch(StagedSearch::hasRunItsCourse);
    }
}
