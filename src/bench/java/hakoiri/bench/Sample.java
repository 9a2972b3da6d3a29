package hakoiri.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Repeated measurements of one thing. */
final class Sample {
    private final List<Double> millis = new ArrayList<>();
    private long peakKilobytes;

    void add(double time, long kilobytes) {
        millis.add(time);
        peakKilobytes = Math.max(peakKilobytes, kilobytes);
    }

    double median() {
        return millis.stream().sorted().toList().get(millis.size() / 2);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%8.1f ms (%.1f to %.1f) %4d MB",
                median(),
                Collections.min(millis),
                Collections.max(millis),
                peakKilobytes / 1024);
    }
}
