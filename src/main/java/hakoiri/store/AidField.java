package hakoiri.store;

import hakoiri.play.Aid;
import hakoiri.play.Guide;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The help of an attempt as scores and saved games write it: the number of hints, and then the guide if there was one. */
final class AidField {
    /** A regular expression with the groups that {@link #read} takes. */
    static final String PATTERN = "(?<hints>[0-9]{1,9})(?: (?<guide>"
            + Stream.of(Guide.values()).map(Guide::id).collect(Collectors.joining("|")) + "))?";

    private AidField() {}

    static Aid read(Matcher row) {
        return new Aid(
                Integer.parseInt(row.group("hints")),
                Stream.of(Guide.values())
                        .filter(guide -> guide.id().equals(row.group("guide")))
                        .findFirst());
    }

    static String write(Aid aid) {
        return aid.hints() + aid.guide().map(guide -> " " + guide.id()).orElse("");
    }

    /** Version 1 called every guide the solver. */
    static int versionFor(Aid aid) {
        return aid.guide().orElse(Guide.SOLVER) == Guide.SOLVER ? 1 : 2;
    }
}
