package hakoiri.engine.exact;

import hakoiri.xdg.BaseDirectory;
import java.nio.file.Path;

/** How much memory a search's finished layers may take, and in which folder the rest of them go to a file. */
public record LayerAllowance(long bytes, Path folder) {
    /** An eighth of the heap, and the program's cache folder. */
    public static LayerAllowance usual() {
        return new LayerAllowance(
                Runtime.getRuntime().maxMemory() / 8, BaseDirectory.CACHE.programFolder(System.getenv()));
    }
}
