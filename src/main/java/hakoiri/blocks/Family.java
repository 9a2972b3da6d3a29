package hakoiri.blocks;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides which pieces of a level are named after the maiden's relatives. */
final class Family {
    private final Map<String, Relative> byInitial = new HashMap<>();

    /** A level lettered A, B, C… means nothing by its C. One with only these initials, or both parents, does. */
    Family(List<Piece> pieces) {
        for (Relative relative : Relative.values()) {
            byInitial.put(relative.initial(), relative);
        }
        Set<String> names = new HashSet<>();
        for (Piece piece : pieces) {
            names.add(piece.name());
        }
        boolean onlyInitials = byInitial.keySet().containsAll(names);
        for (char letter = 'A'; names.contains(String.valueOf(letter)) || letter == 'I'; letter++) {
            if (letter != 'I') {
                names.remove(String.valueOf(letter));
            }
        }
        names.remove("D");
        if (!onlyInitials && !(names.contains("P") && names.contains("M"))) {
            names.clear();
        }
        byInitial.keySet().retainAll(names);
    }

    Optional<Relative> relativeOf(Piece piece) {
        return piece.isMaiden() ? Optional.of(Relative.MAIDEN) : Optional.ofNullable(byInitial.get(piece.name()));
    }
}
