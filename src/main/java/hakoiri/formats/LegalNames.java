package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Piece;
import hakoiri.blocks.PieceNames;
import hakoiri.level.Level;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives each piece a name that the clean notation allows, since a game is saved in that notation. */
final class LegalNames {
    /** S is the door. */
    private static final Pattern LEGAL = Pattern.compile("[A-RT-Za-rt-z]|[1-9][0-9]{0,8}");

    private LegalNames() {}

    /** A maiden that needs a new name becomes D, and a single becomes I, if those are free. */
    static Entry.Reading applyTo(Entry.Reading reading) {
        BlocksPuzzle puzzle = Entry.Board.of(reading.level()).orElseThrow().puzzle();
        Set<String> taken = new HashSet<>(puzzle.gridSymbols());
        Map<String, String> aliases = new LinkedHashMap<>();
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            if (!LEGAL.matcher(piece.name()).matches() && !aliases.containsKey(piece.name())) {
                String usual = piece.isMaiden() ? "D" : piece.shape().size() == 1 ? "I" : "A";
                String name = taken.contains(usual) ? PieceNames.unused(taken) : usual;
                taken.add(name);
                aliases.put(piece.name(), name);
            }
            String name = aliases.getOrDefault(piece.name(), piece.name());
            pieces.add(new Piece(
                    name, piece.shape(), piece.start(), piece.isMaiden(), piece.goal(), piece.isLengthwise()));
        }
        if (aliases.isEmpty()) {
            return reading;
        }
        String changes = aliases.entrySet().stream()
                .map(change -> change.getKey() + " → " + change.getValue())
                .collect(Collectors.joining(", "));
        Level level = reading.level()
                .with(new BlocksPuzzle(puzzle.box(), pieces))
                .withPar(reading.level().par());
        return new Entry.Reading(level, List.of(Phrase.of("foreign.renamed", changes)))
                .withNotesFirst(reading.notes())
                .withAliases(aliases);
    }
}
