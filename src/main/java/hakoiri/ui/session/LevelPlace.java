package hakoiri.ui.session;

import hakoiri.level.Catalogue;
import hakoiri.level.Level;
import hakoiri.play.Score;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a level stands in its group or its file.
 *
 * @param number from 1
 * @param shipped the levels of a shipped group by their fingerprints, or none for a file, whose boards are read only when they are opened
 */
public record LevelPlace(Phrase group, int number, int count, Map<String, Level> shipped) {
    static Optional<LevelPlace> inCatalogue(List<Catalogue.ShippedLevel> catalogue, Level level) {
        int index = LevelOrder.indexIn(catalogue, level);
        if (index < 0) {
            return Optional.empty();
        }
        String group = catalogue.get(index).group();
        List<Catalogue.ShippedLevel> members =
                catalogue.stream().filter(item -> item.group().equals(group)).toList();
        return Optional.of(new LevelPlace(
                Phrase.of("group." + group),
                members.indexOf(catalogue.get(index)) + 1,
                members.size(),
                members.stream()
                        .map(Catalogue.ShippedLevel::level)
                        .collect(Collectors.toMap(Level::fingerprint, member -> member))));
    }

    /** Such as "First steps, 3 of 7". */
    public Phrase phrase() {
        return Phrase.of("banner.place", group, number, count);
    }

    boolean isAllWon(Map<String, Score> scores) {
        return !shipped.isEmpty() && scores.keySet().containsAll(shipped.keySet());
    }

    /** Such as "First steps is complete, with 19 of 21 stars". */
    public Phrase describeFinish(Map<String, Score> scores) {
        int stars = shipped.entrySet().stream()
                .flatMap(level -> Stream.ofNullable(scores.get(level.getKey()))
                        .map(score -> score.stars(level.getValue().par())))
                .reduce(0, Integer::sum);
        return Phrase.of("result.group", group, stars, count * Score.MOST_STARS);
    }
}
