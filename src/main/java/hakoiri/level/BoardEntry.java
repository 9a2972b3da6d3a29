package hakoiri.level;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.text.Phrase;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board of sliding blocks in a file. Reading it takes it through the stages and checks the result. */
record BoardEntry(Section section, String fallbackTitle) implements Entry {
    @Override
    public Reading read() throws InputError {
        return new Attempt(Preamble.of(section), true).read(fallbackTitle);
    }

    @Override
    public Level sketch() throws InputError {
        return new Attempt(Preamble.of(section), false).read(fallbackTitle).level();
    }

    private static final class Attempt {
        private final Preamble preamble;
        private final boolean mustBePlayable;
        private final boolean hasGoal;
        private final boolean inCapitals;
        private final Set<Phrase> inferences = new LinkedHashSet<>();

        Attempt(Preamble preamble, boolean mustBePlayable) {
            this.preamble = preamble;
            this.mustBePlayable = mustBePlayable;
            hasGoal = !preamble.goalRows().isEmpty();
            inCapitals = !holds(Character::isUpperCase) && holds(Character::isLowerCase);
        }

        private boolean holds(IntPredicate letter) {
            return preamble.rows().stream()
                    .anyMatch(row -> row.size().isEmpty() && row.text().chars().anyMatch(letter));
        }

        Reading read(String fallbackTitle) throws InputError {
            preamble.name().ifPresent(name -> inferences.add(Phrase.of("inferred.name")));
            if (inCapitals) {
                inferences.add(Phrase.of("inferred.capitals"));
            }
            Frame frame = frameUnderSize(preamble.rows());
            Box box = withCoveredGates(frame.box(), frame);
            PieceNamer namer =
                    new PieceNamer(frame, box, preamble.headers(), inCapitals ? CellFinder::capitals : name -> name);
            checkDoor(frame, box, namer);
            Optional<Frame> goal = hasGoal ? Optional.of(goalFrame(frame)) : Optional.empty();
            BlocksPuzzle puzzle = new BlocksPuzzle(box, namer.pieces(maiden(namer), goal));
            for (Piece piece : puzzle.pieces()) {
                if (!box.admits(piece, piece.start())) {
                    throw frame.at(piece.start()).orElseThrow().place().error("input.onGate", piece.name());
                }
            }
            Level level = preamble.headers().level(preamble.name().orElse(fallbackTitle), puzzle);
            return new Reading(level, List.copyOf(inferences));
        }

        private Frame frameUnderSize(List<SourceLine> lines) throws InputError {
            int first = 0;
            while (lines.get(first).isBlank()) {
                first++;
            }
            Optional<SourceLine.Size> size = lines.get(first).size();
            List<SourceLine> below = lines.subList(first + 1, lines.size());
            if (size.isEmpty() || below.stream().allMatch(SourceLine::isBlank)) {
                return frame(lines);
            }
            Frame frame = frame(below);
            if (size.get().rows() == frame.rows() && size.get().columns() == frame.columns()) {
                return frame;
            }
            if (frame.columns() <= 2 || isShortRow(size.get(), frame)) {
                return frame(lines);
            }
            throw lines.get(first)
                    .start()
                    .error("input.size", size.get().rows(), size.get().columns(), frame.rows(), frame.columns());
        }

        /** Two numbers are the top of a piece that goes on below, or a row of a sheet that leaves empty cells blank. */
        private static boolean isShortRow(SourceLine.Size numbers, Frame below) {
            boolean goesOn = below.grid().columns() > 1
                    && below.grid().at(0, 0).is(Integer.toString(numbers.rows()))
                    && below.grid().at(0, 1).is(Integer.toString(numbers.columns()));
            boolean isSheet = below.grid().at(0, 0).line().text().matches(".*[,;\\t].*");
            return goesOn || (isSheet && below.grid().marks().noneMatch(mark -> mark.is(Mark.FLOOR)));
        }

        private Frame frame(List<SourceLine> lines) throws InputError {
            return Framer.frame(CellFinder.find(lines, inCapitals, inferences), !hasGoal, inferences);
        }

        /** A grid cannot show a gate under the maiden, so a header lists those. */
        private Box withCoveredGates(Box box, Frame frame) throws InputError {
            Optional<Headers.Header> header = preamble.headers().get("gates");
            if (header.isEmpty()) {
                return box;
            }
            Set<Cell> gates = new HashSet<>();
            for (String gate : List.of(header.get().value().split(" +", -1))) {
                Matcher place = Pattern.compile("([0-9]{1,2}),([0-9]{1,2})").matcher(gate);
                Cell cell = place.matches()
                        ? new Cell(Integer.parseInt(place.group(1)) - 1, Integer.parseInt(place.group(2)) - 1)
                        : null;
                if (cell == null || frame.at(cell).filter(Mark::isPiece).isEmpty()) {
                    throw header.get().place().error("input.gates");
                }
                gates.add(cell);
            }
            return new Box(box.rows(), box.columns(), cell -> gates.contains(cell) ? Terrain.GATE : box.at(cell));
        }

        private void checkDoor(Frame frame, Box box, PieceNamer namer) throws InputError {
            Optional<Mark> written =
                    frame.grid().marks().filter(mark -> mark.is(Mark.DOOR)).findFirst();
            if (hasGoal && written.isPresent()) {
                throw written.get().place().error("input.doorAndGoal");
            }
            if (mustBePlayable && !hasGoal && !box.hasDoor()) {
                throw written.isPresent()
                        ? written.get().place().error("input.cornerDoor")
                        : frame.grid().start().error("input.noDoor");
            }
            if (mustBePlayable && namer.largest().isEmpty()) {
                throw frame.grid().start().error("input.noPieces");
            }
        }

        private Optional<PieceNamer.Blob> maiden(PieceNamer namer) throws InputError {
            Optional<PieceNamer.Blob> named = namer.namedMaiden();
            if (named.isPresent() || hasGoal) {
                return named;
            }
            List<PieceNamer.Blob> largest = namer.largest();
            if (largest.size() == 1) {
                inferences.add(Phrase.of("inferred.maiden", largest.get(0).name()));
                return Optional.of(largest.get(0));
            }
            if (mustBePlayable) {
                throw largest.get(1)
                        .mark()
                        .place()
                        .error(
                                "input.noLargest",
                                largest.get(0).name(),
                                largest.get(1).name());
            }
            return Optional.empty();
        }

        /** The goal is drawn like the board, or with a whole wall, or with none. */
        private Frame goalFrame(Frame board) throws InputError {
            Grid grid = CellFinder.find(preamble.goalRows(), inCapitals, new HashSet<>());
            Frame own = Framer.frame(grid, false, new HashSet<>());
            Frame alike = new Frame(grid, board.walls(), false);
            for (Frame frame : List.of(own, alike, new Frame(grid, Set.of(), false))) {
                if (frame.rows() == board.rows() && frame.columns() == board.columns() && piecesAreInside(frame)) {
                    return frame;
                }
            }
            boolean hasShortRows =
                    own.walls().isEmpty() && own.rows() == board.rows() && own.columns() < board.columns();
            if (!hasShortRows) {
                throw grid.start().error("input.goalSize", own.rows(), own.columns(), board.rows(), board.columns());
            }
            return own;
        }

        private static boolean piecesAreInside(Frame frame) {
            return frame.walls().stream()
                    .allMatch(side -> frame.grid().edge(side).stream().noneMatch(Mark::isPiece));
        }
    }
}
