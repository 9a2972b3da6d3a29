package hakoiri.audit;

import java.util.Optional;
import java.util.OptionalInt;

/** A board that is no child of an earlier one, or a grid that is no board at all. */
record JumpProof(LogGraph graph, Takings takings) implements Proof {
    @Override
    public Optional<Finding> firstFault() {
        int jump = graph.jump() == LogGraph.NONE ? takings.size() : graph.firstEntryOf(graph.jump());
        int end = graph.judged() < graph.taken() ? graph.firstEntryOf(graph.judged()) : takings.size();
        // A broken grid has no entry of its own, and takes the number of the one after it.
        OptionalInt broken = takings.log().broken().stream()
                .mapToInt(grid -> (int) takings.entries().stream()
                        .takeWhile(entry -> entry.line() < grid.line())
                        .count())
                .filter(entry -> entry > 0 && entry <= end)
                .findFirst();
        if (broken.isPresent() && broken.getAsInt() <= jump) {
            return Optional.of(new Finding(Fault.JUMP, broken.getAsInt()));
        }
        return jump < takings.size()
                ? Optional.of(new Finding(Fault.JUMP, jump, graph.jump(), LogGraph.NONE))
                : Optional.empty();
    }
}
