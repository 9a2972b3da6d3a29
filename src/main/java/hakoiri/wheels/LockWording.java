package hakoiri.wheels;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Wording;
import hakoiri.text.Phrase;
import java.util.List;

/** The names of wheels, and the sentences about their presses. */
record LockWording(int target) implements Wording {
    @Override
    public String nameOf(int piece) {
        return Integer.toString(piece + 1);
    }

    @Override
    public Phrase describe(int piece) {
        return Phrase.of("wheels.wheel", piece + 1);
    }

    @Override
    public Phrase describeOrder() {
        return Phrase.of("sheet.order.wheels");
    }

    @Override
    public Phrase describeAim() {
        return Phrase.of("aim.lock", Lock.digitsOf(target));
    }

    @Override
    public Phrase describeRefusal(Position position, Step step) {
        return Phrase.of("wheels.forbidden", Lock.digitsOf(Lock.turn(position, step)));
    }

    @Override
    public Phrase describeObstacle(Position position, Step step) {
        return step.direction().rows() == 0 ? Phrase.of("obstacle.sideways") : describeRefusal(position, step);
    }

    @Override
    public Phrase describePlace(Position position, int piece) {
        return Phrase.of("wheels.place", position.placeOf(piece), Lock.digitsOf(position));
    }

    @Override
    public List<Integer> coordinates(Position position, int piece) {
        return List.of(1, piece + 1);
    }

    @Override
    public String unit(Metric metric) {
        return "unit.presses";
    }
}
