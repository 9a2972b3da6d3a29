package hakoiri.ui.kit;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Tells whoever is listening that something has happened. */
public final class Signal<T> {
    private final List<Consumer<T>> listeners = new CopyOnWriteArrayList<>();

    public void listen(Consumer<T> listener) {
        listeners.add(listener);
    }

    public void then(Runnable reaction) {
        listen(value -> reaction.run());
    }

    public void clear() {
        listeners.clear();
    }

    public void send(T value) {
        for (Consumer<T> listener : listeners) {
            listener.accept(value);
        }
    }
}
