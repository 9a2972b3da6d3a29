package hakoiri.testing;

import java.awt.Component;
import java.awt.Container;
import java.util.stream.Stream;

/** Lays components out without a window. */
public final class Layouts {
    private Layouts() {}

    public static void layOut(Container container) {
        container.invalidate();
        container.doLayout();
        Stream.of(container.getComponents()).forEach(child -> layOut((Container) child));
    }

    /** All that is visible in a container, at any depth. */
    public static Stream<Component> shownIn(Container container) {
        return Stream.of(container.getComponents())
                .filter(Component::isVisible)
                .flatMap(child -> Stream.concat(Stream.of(child), shownIn((Container) child)));
    }
}
