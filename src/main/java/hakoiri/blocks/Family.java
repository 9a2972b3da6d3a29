package hakoiri.blocks;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The maiden's relatives, whose initials name the pieces of the original levels. */
final class Family {
    private static final Map<String, String> MEMBERS = Map.of(
            "D", "Donzela", "P", "Pai", "M", "Mãe", "I", "Irmão", "R", "Irmã", "T", "Tia", "O", "Tio", "C", "Cunhado",
            "N", "Cunhada");

    private final Set<String> relatives = new HashSet<>();

    /** A level lettered A, B, C… means nothing by its C. One with only these initials, or both parents, does. */
    Family(List<Piece> pieces) {
        for (Piece piece : pieces) {
            relatives.add(piece.name());
        }
        boolean onlyInitials = MEMBERS.keySet().containsAll(relatives);
        for (char letter = 'A'; relatives.contains(String.valueOf(letter)) || letter == 'I'; letter++) {
            if (letter != 'I') {
                relatives.remove(String.valueOf(letter));
            }
        }
        relatives.remove("D");
        if (!onlyInitials && !(relatives.contains("P") && relatives.contains("M"))) {
            relatives.clear();
        }
    }

    Optional<String> nameOf(Piece piece) {
        if (piece.isMaiden()) {
            return Optional.ofNullable(MEMBERS.get("D"));
        }
        return relatives.contains(piece.name()) ? Optional.ofNullable(MEMBERS.get(piece.name())) : Optional.empty();
    }
}
