package hakoiri.blocks.quick;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The boards that {@link PushGoExplore} can return to. For each place of the leader it keeps one board for each placement
 * of a piece, and one for each {@linkplain PushHeuristic#crowding crowding} in front of the leader. Placements are counted one
 * piece at a time, so two parts of a box that have nothing to do with each other add to its size and do not multiply it.
 */
final class PushArchive {
    /** Each step nearer to the goal makes a place of the leader this many times likelier to be chosen. */
    private static final double GOAL_BIAS = 2;

    private static final double CROWDING_BIAS = 1.3;

    /** A slot's board is replaced by a later one less and less often, so that it keeps changing, but slowly. */
    private static final double REPLACEMENT_POWER = -0.3;

    /** The steps from the start to a board: those of the trail before, and then these. */
    @SuppressWarnings("ArrayRecordComponent")
    record Trail(@Nullable Trail before, int[] steps) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Archived(int[] anchors, Trail trail) {}

    /** An equivalence class of boards, with its representative. */
    private static final class Bucket {
        /** The size of the piece, or the crowding, that its boards share. */
        final int measure;

        int timesSeen;
        int timesTried;

        @Nullable
        Archived archived;

        Bucket(int measure) {
            this.measure = measure;
        }
    }

    private static final class LeaderPlace {
        final Map<Integer, Bucket> byPlacement = new LinkedHashMap<>();
        final Map<Integer, Bucket> byCrowding = new LinkedHashMap<>();
        int visits;
    }

    private final GridBoard board;
    private final GoalPiece leader;
    private final SplittableRandom random;
    private final Map<Integer, LeaderPlace> places = new LinkedHashMap<>();

    PushArchive(GridBoard board, GoalPiece leader, SplittableRandom random) {
        this.board = board;
        this.leader = leader;
        this.random = random;
    }

    /** Whether a piece's place is worth noting. A plain single is moved only to make room. */
    boolean matters(int piece) {
        return piece == leader.piece() || board.sizeOf(piece) > 1;
    }

    /** Counts the board as it stands, and keeps it in the slots that are new and in some others. */
    void record(Trail trail, int crowding) {
        Archived archived = new Archived(board.copyOfAnchors(), trail);
        offer(here().byCrowding.computeIfAbsent(crowding, Bucket::new), archived);
        for (int piece = 0; piece < board.pieces(); piece++) {
            if (matters(piece)) {
                offer(slotOf(piece, board.anchorOf(piece)), archived);
            }
        }
    }

    private void offer(Bucket slot, Archived archived) {
        if (random.nextDouble() < StrictMath.pow(++slot.timesSeen, REPLACEMENT_POWER)) {
            slot.archived = archived;
        }
    }

    /** Counts an attempt at a step, so that one which keeps failing is chosen less. */
    void noteTry(int step) {
        slotOf(GridBoard.pieceOf(step), board.anchorAfter(step)).timesTried++;
    }

    /** How often the placement that a step leads to has been seen or tried. */
    int visitsOf(int step) {
        Bucket slot = slotOf(GridBoard.pieceOf(step), board.anchorAfter(step));
        return slot.timesSeen + slot.timesTried;
    }

    /** A board to go on from. Its leader is likely near the goal, and it has room ahead or a large piece at a rare place. */
    Archived choose() {
        LeaderPlace place = ArgMin.of(
                        places.entrySet(),
                        entry -> weightedVisits(entry.getValue().visits, GOAL_BIAS, leader.steps()[entry.getKey()]))
                .getValue();
        place.visits++;
        Bucket chosen;
        if (random.nextBoolean()) {
            chosen = ArgMin.of(
                    place.byCrowding.values(), slot -> weightedVisits(slot.timesTried, CROWDING_BIAS, slot.measure));
            chosen.timesTried++;
        } else {
            chosen = ArgMin.of(
                    place.byPlacement.values().stream()
                            .filter(slot -> slot.archived != null)
                            .toList(),
                    slot -> random.nextDouble() * slot.timesSeen / slot.measure / slot.measure);
            chosen.timesSeen++;
        }
        return requireNonNull(chosen.archived);
    }

    /** The logarithm of the noisy visit count times {@code bias} to the power of the distance. */
    private double weightedVisits(int visits, double bias, int distance) {
        return StrictMath.log(visits + random.nextDouble()) + StrictMath.log(bias) * distance;
    }

    private LeaderPlace here() {
        return places.computeIfAbsent(board.anchorOf(leader.piece()), anchor -> new LeaderPlace());
    }

    private Bucket slotOf(int piece, int anchor) {
        return here().byPlacement
                .computeIfAbsent(board.placementOf(piece, anchor), number -> new Bucket(board.sizeOf(piece)));
    }
}
