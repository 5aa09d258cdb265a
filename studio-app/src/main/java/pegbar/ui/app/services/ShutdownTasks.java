package pegbar.ui.app.services;

import java.util.ArrayList;
import java.util.List;

/** The work that must be done when the window closes, such as stopping threads and releasing locks. */
public final class ShutdownTasks {
    private final List<Runnable> tasks = new ArrayList<>();

    public void add(Runnable task) {
        tasks.add(task);
    }

    public void runAll() {
        tasks.forEach(Runnable::run);
    }
}
