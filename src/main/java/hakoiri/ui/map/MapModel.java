package hakoiri.ui.map;

import static java.util.Objects.requireNonNull;

import hakoiri.blocks.Maze;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.map.MapBuilder;
import hakoiri.play.Guide;
import hakoiri.play.Turn;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.ResultText;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The map of the open level. It is made in the background when it is first shown, and improves while it is in view. */
public final class MapModel {
    private static final int TICK_MILLIS = 100;

    /** The map, or the progress of the work on it, has changed. */
    public final Signal<MapModel> changed = new Signal<>();

    private final BoardModel board;
    private final JobScope jobs;
    private final BackgroundJob job;
    private final Optional<Maze> maze;
    private MapCamera mazeCamera = new MapCamera();
    private @Nullable MapBuilder builder;
    private @Nullable BoardMap map;

    /** Why the work ended before the map was finished. */
    private @Nullable Phrase interruption;

    private boolean wasStarted;
    private List<Step> trailSteps = List.of();
    private int[] trail = {BoardGraph.START};

    public MapModel(BoardModel board, JobScope jobs) {
        this.board = board;
        this.jobs = jobs;
        job = jobs.job().pollingEvery(TICK_MILLIS, this::tick).keepingMemory();
        maze = Maze.of(board.puzzle());
        jobs.onStop(this::stop);
    }

    /** The map's views paint it in jobs of the same scope. */
    JobScope jobs() {
        return jobs;
    }

    /** A maze is its own map, so no graph is laid out for it. */
    public Optional<Maze> maze() {
        return maze;
    }

    MapCamera mazeCamera() {
        return mazeCamera;
    }

    /** Shows a changed copy of a maze as it was zoomed and panned. */
    public void keepViewOf(MapModel original) {
        mazeCamera = original.mazeCamera;
    }

    /** Makes the map, unless that was tried before. */
    public void show() {
        if (!wasStarted && maze.isEmpty()) {
            start();
        }
    }

    /** The best map so far. */
    public Optional<BoardMap> map() {
        return Optional.ofNullable(map);
    }

    public boolean isBusy() {
        return job.isBusy();
    }

    /** Whether the work was stopped or failed, so that {@link #start} would be of use. */
    public boolean isInterrupted() {
        return interruption != null;
    }

    /** How far the work has come, or why it ended early. Nothing once the map is finished. */
    public Optional<Phrase> status() {
        return Optional.ofNullable(builder != null ? builder.progress() : interruption);
    }

    public void start() {
        SearchControl control = new SearchControl();
        MapBuilder next = new MapBuilder(board.game().level().problem(), control);
        builder = next;
        wasStarted = true;
        interruption = null;
        // An unfinished map is dropped, since memory may not hold two.
        map = null;
        trailSteps = List.of();
        trail = new int[] {BoardGraph.START};
        job.start(
                control,
                next::build,
                outcome -> end(outcome.limitMet().map(ResultText::of).orElse(null)),
                fault -> end(BackgroundJob.describe(fault)));

        changed.send(this);
    }

    private void stop() {
        if (isBusy()) {
            job.cancel();
            end(Phrase.of("map.stopped"));
        }
    }

    private void tick() {
        map = requireNonNull(builder).latest().orElse(null);
        changed.send(this);
    }

    private void end(@Nullable Phrase reason) {

        map = requireNonNull(builder).latest().orElse(null);
        builder = null;
        interruption = reason;
        if (map == null) {
            job.release();
        }
        if (reason != null) {
            board.say(reason);
        }
        changed.send(this);
    }

    /** The boards of the player's way from the start, the present one last. The caller must not change the array. */
    public int[] trail() {
        List<Step> steps = board.game().path();
        if (map != null && !steps.equals(trailSteps)) {
            trailSteps = steps;
            trail = map.boardsAlong(steps);
        }
        return trail;
    }

    /** The preview that shows one of the map's boards. */
    public BoardModel.Preview previewOf(int number) {
        BoardMap shown = requireNonNull(map);
        MoveSequence way = shown.stepsTo(number);
        Position position = way.after(way.length());
        return new BoardModel.Preview(
                position,
                Phrase.of(
                        "map.preview",
                        shown.describe(number),
                        board.puzzle().ids().idOf(position)));
    }

    /** Takes the game to a board by a shortest way from the start, in one turn that can be undone. */
    public void playFrom(int number) {
        int[] boards = trail();
        if (number == boards[boards.length - 1]) {
            board.endPreview();
        } else {
            board.playWith(
                    Guide.MAP,
                    new Turn(true, requireNonNull(map).stepsTo(number).steps()));
        }
        board.focusWanted.send(board);
    }
}
