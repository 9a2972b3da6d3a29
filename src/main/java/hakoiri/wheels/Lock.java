package hakoiri.wheels;

import hakoiri.puzzle.BoardIds;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.puzzle.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rules of Playing With Wheels. The pieces are the wheels, from the left, and a wheel's place is its digit. */
public final class Lock implements Puzzle {
    public static final int WHEELS = 4;
    public static final int DIGITS = 10;
    public static final int NUMBERS = 10_000;

    private final int start;
    private final int target;
    private final BitSet forbidden;

    public Lock(int start, int target, BitSet forbidden) {
        this.start = start;
        this.target = target;
        this.forbidden = (BitSet) forbidden.clone();
    }

    public static Position positionOf(int number) {
        return Position.of(number / 1000, number / 100 % 10, number / 10 % 10, number % 10);
    }

    public static int numberOf(Position position) {
        int number = 0;
        for (int wheel = 0; wheel < WHEELS; wheel++) {
            number = number * DIGITS + position.placeOf(wheel);
        }
        return number;
    }

    /** A number with its leading zeros. */
    public static String digitsOf(int number) {
        return Integer.toString(NUMBERS + number).substring(1);
    }

    static String digitsOf(Position position) {
        return digitsOf(numberOf(position));
    }

    /** What the wheels would show after a press, allowed or not. Up raises the digit. */
    public static Position turn(Position position, Step press) {
        int digit = position.placeOf(press.piece()) - press.direction().rows();
        return position.with(press.piece(), Math.floorMod(digit, DIGITS));
    }

    /** The presses from one number to another, if no number were forbidden. */
    public static int pressesBetween(int from, int to) {
        int presses = 0;
        for (int value = 1; value < NUMBERS; value *= DIGITS) {
            int apart = Math.abs(from / value % DIGITS - to / value % DIGITS);
            presses += Math.min(apart, DIGITS - apart);
        }
        return presses;
    }

    public int target() {
        return target;
    }

    public boolean forbids(int number) {
        return forbidden.get(number);
    }

    public List<Integer> forbidden() {
        return forbidden.stream().boxed().toList();
    }

    /** Reports each number that one press can reach from this one: wheel by wheel, up before down. */
    public void forEachNeighbour(int number, IntConsumer action) {
        for (int value = NUMBERS / DIGITS; value > 0; value /= DIGITS) {
            int digit = number / value % DIGITS;
            int up = number + (digit == 9 ? -9 : 1) * value;
            int down = number + (digit == 0 ? 9 : -1) * value;
            if (!forbids(up)) {
                action.accept(up);
            }
            if (!forbids(down)) {
                action.accept(down);
            }
        }
    }

    @Override
    public Position start() {
        return positionOf(start);
    }

    @Override
    public Lock startingAt(Position position) {
        return new Lock(numberOf(position), target, forbidden);
    }

    @Override
    public Optional<Position> step(Position position, Step step) {
        Position turned = turn(position, step);
        boolean isPress = step.direction().rows() != 0;
        return isPress && !forbids(numberOf(turned)) ? Optional.of(turned) : Optional.empty();
    }

    @Override
    public List<Successor> forbiddenMoves(Position position) {
        List<Successor> refused = new ArrayList<>();
        for (int wheel = 0; wheel < WHEELS; wheel++) {
            for (Direction way : List.of(Direction.UP, Direction.DOWN)) {
                Position turned = turn(position, new Step(wheel, way));
                if (forbids(numberOf(turned))) {
                    refused.add(new Successor(new Move(wheel, List.of(way)), turned));
                }
            }
        }
        return refused;
    }

    @Override
    public boolean isWon(Position position) {
        return numberOf(position) == target;
    }

    @Override
    public List<Metric> metrics() {
        return List.of(Metric.STEPS);
    }

    @Override
    public int firstPiece() {
        return 0;
    }

    @Override
    public SymbolGrid grid(Position position) {
        return new SymbolGrid(
                WHEELS, digitsOf(position).chars().mapToObj(Character::toString).toList());
    }

    @Override
    public boolean piecesSlide() {
        return false;
    }

    @Override
    public List<Integer> gridCellsOf(Position position, int piece) {
        return List.of(piece);
    }

    @Override
    public Set<String> gridSymbols() {
        return IntStream.range(0, DIGITS).mapToObj(Integer::toString).collect(Collectors.toSet());
    }

    @Override
    public Wording wording() {
        return new LockWording(this);
    }

    @Override
    public BoardIds ids() {
        return new LockIds();
    }
}
