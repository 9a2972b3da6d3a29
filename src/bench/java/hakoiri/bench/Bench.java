package hakoiri.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the benchmark. Its arguments are the baselines' folder, which may be empty, and the parts to run, by default all. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws Exception {
        Optional<Path> baselines =
                Optional.of(args[0]).filter(folder -> !folder.isEmpty()).map(Path::of);
        List<String> parts = new ArrayList<>(List.of(args).subList(1, args.length));
        if (parts.isEmpty()) {
            parts.addAll(List.of("race", "growth", "start", "tree", "map", "loops"));
            // The large boards lie beside the baselines.
            baselines.ifPresent(
                    folder -> parts.addAll(List.of("tiles", "beam", "limits", "quick", "hardest", "proofs")));
        }
        System.out.printf(
                "Java %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
        for (String part : parts) {
            System.out.println();
            switch (part) {
                case "race" -> new Race(new Shell(baselines)).run();
                case "tiles" -> new Race(new Shell(baselines)).tiles();
                case "quick" -> new LargeBoards(new Shell(baselines)).quick();
                case "beam" -> new LargeTiles(new Shell(baselines)).run();
                case "limits" -> new LargeBoards(new Shell(baselines)).limits();
                case "proofs" -> new LargeBoards(new Shell(baselines)).proofs();
                case "hardest" -> new LargeBoards(new Shell(baselines)).hardest();
                case "growth" -> Growth.run();
                case "start" -> WindowStart.run();
                case "tree" -> TreeFrames.run();
                case "map" -> MapTimes.run();
                case "loops" -> org.openjdk.jmh.Main.main(new String[] {"InnerLoops"});
                default -> throw new IllegalArgumentException("no part is called " + part);
            }
        }
        System.exit(0);
    }
}
