package pegbar.io.session;

import java.util.concurrent.Executor;

/**
 * The threads that a session uses. Each executor must run its tasks one at a time, in order.
 *
 * @param owner the only thread that may use the session; in the window, this is the JavaFX thread
 * @param disk saves and reloads files
 * @param recovery writes the recovery copy, so that a large copy never delays a save
 */
public record SessionThreads(Executor owner, Executor disk, Executor recovery) {}
