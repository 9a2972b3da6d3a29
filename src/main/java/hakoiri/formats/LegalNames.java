package hakoiri.formats;

import hakoiri.blocks.PieceNames;
import hakoiri.text.Phrase;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives each piece a name that the clean notation allows, since a game is saved in that notation. */
final class LegalNames {
    /** S is the door. */
    private static final Pattern LEGAL = Pattern.compile("[A-RT-Za-rt-z]|[1-9][0-9]{0,8}");

    private final Map<String, String> changed = new LinkedHashMap<>();

    /** A maiden that needs a new name becomes D, and a single becomes I, if those are free. */
    LegalNames(List<Block> blocks, Block maiden) {
        Set<String> taken = new HashSet<>();
        blocks.forEach(block -> taken.add(block.symbol()));
        for (Block block : blocks) {
            if (!LEGAL.matcher(block.symbol()).matches() && !changed.containsKey(block.symbol())) {
                String usual = block.equals(maiden) ? "D" : block.shape().size() == 1 ? "I" : "A";
                String name = taken.contains(usual) ? PieceNames.unused(taken) : usual;
                taken.add(name);
                changed.put(block.symbol(), name);
            }
        }
    }

    String of(Block block) {
        return changed.getOrDefault(block.symbol(), block.symbol());
    }

    /** The symbols that were changed, each with its new name. */
    Map<String, String> changes() {
        return Map.copyOf(changed);
    }

    /** A note that lists the changes, if there were any. */
    Optional<Phrase> note() {
        String changes = changed.entrySet().stream()
                .map(change -> change.getKey() + " → " + change.getValue())
                .collect(Collectors.joining(", "));
        return changes.isEmpty() ? Optional.empty() : Optional.of(Phrase.of("foreign.renamed", changes));
    }
}
