package hakoiri.level;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The last stage: joins cells into pieces, and finds the maiden and the goals among them. */
final class PieceNamer {
    /** Touching cells of one name. */
    record Blob(Mark mark, List<Cell> cells) {
        String name() {
            return mark.symbol();
        }
    }

    private final Box box;
    private final Headers headers;
    private final UnaryOperator<String> spelling;
    private final Set<String> singles = new HashSet<>();
    private final List<Blob> blobs;

    /** The spelling is what was done to the grid's letters, and must be done to the headers' too. */
    PieceNamer(Frame frame, Box box, Headers headers, UnaryOperator<String> spelling) throws InputError {
        this.box = box;
        this.headers = headers;
        this.spelling = spelling;
        readSingles();
        blobs = blobsOf(frame);
    }

    private void readSingles() throws InputError {
        Optional<Headers.Header> header = headers.get("singles");
        String names = spelling.apply(header.map(Headers.Header::value).orElse("I"));
        if (header.isPresent() && !names.matches("[A-Za-z0-9\\s,;]*")) {
            throw header.get().place().error("input.singles");
        }
        if (!names.equalsIgnoreCase("none")) {
            Pattern.compile("[0-9]+|[A-Za-z]").matcher(names).results().forEach(name -> singles.add(name.group()));
        }
    }

    private List<Blob> blobsOf(Frame frame) {
        Map<Cell, Mark> unjoined = new HashMap<>();
        for (Cell cell : box.cells()) {
            frame.at(cell).filter(Mark::isPiece).ifPresent(mark -> unjoined.put(cell, mark));
        }
        List<Blob> found = new ArrayList<>();
        for (Cell cell : box.cells()) {
            Mark mark = unjoined.get(cell);
            if (mark != null) {
                Predicate<Cell> joins = next -> {
                    Mark other = unjoined.get(next);
                    return other != null && other.is(mark.symbol()) && !singles.contains(mark.symbol());
                };
                List<Cell> cells = cell.connected(joins);
                cells.forEach(unjoined::remove);
                found.add(new Blob(mark, cells));
            }
        }
        return found;
    }

    /** The maiden that the text names, by a header or by the letter D. */
    Optional<Blob> namedMaiden() throws InputError {
        Optional<Headers.Header> header = headers.get("maiden");
        String name = header.map(given -> spelling.apply(given.value())).orElse("D");
        List<Blob> named = named(name);
        if (named.size() > 1) {
            throw named.get(1).mark().place().error("input.twoMaidens", name);
        }
        if (named.isEmpty() && header.isPresent()) {
            throw header.get().place().error("input.unknownMaiden", InputError.quote(name));
        }
        return named.stream().findFirst();
    }

    /** The pieces that no other is larger than. */
    List<Blob> largest() {
        int size = blobs.stream().mapToInt(blob -> blob.cells().size()).max().orElse(0);
        return blobs.stream().filter(blob -> blob.cells().size() == size).toList();
    }

    List<Piece> pieces(Optional<Blob> maiden, Optional<Frame> goal) throws InputError {
        Map<String, Blob> goals = goal.isPresent() ? goalsOf(goal.get()) : Map.of();
        List<Piece> pieces = new ArrayList<>();
        for (Blob blob : blobs) {
            Blob target = goals.get(blob.name());
            Cell start = blob.cells().get(0);
            boolean isMaiden = maiden.isPresent() && maiden.get().cells().get(0).equals(start);
            Cell end = target == null ? null : target.cells().get(0);
            Piece piece = new Piece(blob.name(), new Shape(blob.cells()), start, isMaiden, end);
            if (target != null && !new Shape(target.cells()).equals(piece.shape())) {
                throw target.mark().place().error("input.goalShape", blob.name());
            }
            if (target != null && !box.admits(piece, target.cells().get(0))) {
                throw target.mark().place().error("input.goalBlocked", blob.name());
            }
            pieces.add(piece);
        }
        return pieces;
    }

    private Map<String, Blob> goalsOf(Frame goal) throws InputError {
        Map<String, Blob> goals = new HashMap<>();
        for (Blob target : blobsOf(goal)) {
            int matches = named(target.name()).size();
            if (matches != 1) {
                throw target.mark()
                        .place()
                        .error(matches == 0 ? "input.goalUnknown" : "input.goalAmbiguous", target.name());
            }
            if (goals.put(target.name(), target) != null) {
                throw target.mark().place().error("input.goalShape", target.name());
            }
        }
        if (goals.isEmpty()) {
            throw goal.grid().start().error("input.goalEmpty");
        }
        return goals;
    }

    private List<Blob> named(String name) {
        return blobs.stream().filter(blob -> blob.name().equals(name)).toList();
    }
}
