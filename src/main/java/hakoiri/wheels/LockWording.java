package hakoiri.wheels;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.Wording;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The names of wheels, and the sentences about their presses. */
record LockWording(Lock lock) implements Wording {
    private static final int NUMBERS_PER_LINE = 10;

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
        return Phrase.of("aim.lock", Lock.digitsOf(lock.target()));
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
    public List<Phrase> describeBoard(Position position) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("describe.lock", Lock.digitsOf(position))));
        for (Successor press : lock.forbiddenMoves(position)) {
            lines.add(Phrase.of("describe.barred", describe(press.move()), Lock.digitsOf(press.position())));
        }
        List<String> forbidden = lock.forbidden().stream().map(Lock::digitsOf).toList();
        for (int first = 0; first < forbidden.size(); first += NUMBERS_PER_LINE) {
            List<String> some = forbidden.subList(first, Math.min(forbidden.size(), first + NUMBERS_PER_LINE));
            lines.add(Phrase.of("describe.forbidden", String.join(", ", some)));
        }
        return lines;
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
