package pegbar.cli;

import java.io.PrintWriter;
import pegbar.model.work.Progress;

/** A progress bar, which shows only on a terminal. */
final class ProgressBar implements Progress {
    private static final int WIDTH = 30;

    private final PrintWriter err;
    private final boolean shown = Terminal.charset().isPresent();
    private int percent = -1;

    ProgressBar(PrintWriter err) {
        this.err = err;
    }

    @Override
    public synchronized void report(int done, int total) {
        int now = (int) (100L * done / total);
        if (!shown || total < 2 || now == percent) return;
        percent = now;
        int filled = WIDTH * now / 100;
        err.print(
                done == total
                        ? "\r" + " ".repeat(WIDTH + 8) + "\r"
                        : "\r[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + now + "%");
        err.flush();
    }
}
