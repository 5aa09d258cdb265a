package pegbar.io.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pegbar.io.store.UserFolders;

/**
 * Remembers a GL driver that took the process down or hung, so that the next start does not trust it. A process leaves a
 * mark while it is inside the driver; a mark whose process is gone tells of a crash.
 */
public final class GlDriverRecord {
    /** What a process was asking of the driver. */
    public enum Phase {
        /** A fault here would come again at every start, so it is remembered until the user asks to try again. */
        STARTING("the OpenGL driver crashed while starting last time"),
        /** This may have been the user ending the process, so it is remembered for one start. */
        DRAWING("Pegbar ended in the middle of drawing with OpenGL last time"),
        HUNG("the OpenGL driver stopped answering last time");

        private final String reason;

        Phase(String reason) {
            this.reason = reason;
        }
    }

    private final Path folder;
    private final long pid;

    public GlDriverRecord(UserFolders home) {
        this(home, ProcessHandle.current().pid());
    }

    /** The record as another process would keep it. */
    public GlDriverRecord(UserFolders home, long pid) {
        this.folder = home.glState();
        this.pid = pid;
    }

    /** Why the driver should not be used, if there is a reason. */
    public Optional<String> reasonToAvoid() {
        return leftMarks().values().stream().findFirst().map(phase -> phase.reason);
    }

    /** Forgets the faults that count for one start only, or all of them. */
    public void clearFaults(boolean all) {
        leftMarks().forEach((mark, phase) -> {
            if (all || phase == Phase.DRAWING) mark.toFile().delete();
        });
    }

    /** Marks this process as being in a phase. The name says it all, so the file is empty and needs no sync. */
    public void enterPhase(Phase phase) {
        try {
            Files.createDirectories(folder);
            Files.write(mark(phase), new byte[0]);
        } catch (IOException e) {
            // Without a writable folder there is no memory of crashes, which is no reason not to draw.
        }
    }

    public void leavePhase(Phase phase) {
        mark(phase).toFile().delete();
    }

    private Path mark(Phase phase) {
        return folder.resolve(pid + "." + phase.name().toLowerCase(Locale.ROOT));
    }

    private Map<Path, Phase> leftMarks() {
        Map<Path, Phase> left = new TreeMap<>();
        String[] names = folder.toFile().list();
        for (String name : names == null ? new String[0] : names) {
            for (Phase phase : Phase.values()) {
                if (name.matches("\\d{1,18}\\." + phase.name().toLowerCase(Locale.ROOT))
                        && (phase == Phase.HUNG
                                || ProcessHandle.of(Long.parseLong(name.substring(0, name.indexOf('.'))))
                                        .isEmpty())) {
                    left.put(folder.resolve(name), phase);
                }
            }
        }
        return left;
    }
}
