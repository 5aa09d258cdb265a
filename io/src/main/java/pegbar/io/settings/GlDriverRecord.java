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
 * Remembers that an OpenGL driver crashed or hung, so that the next start does not use it. A process keeps a marker
 * file while it is calling the driver. A marker whose process has ended shows a crash.
 */
public final class GlDriverRecord {
    /** What a process was doing with the driver. */
    public enum Phase {
        /** A crash while starting would happen at every start, so it is remembered until the user asks to try again. */
        STARTING("the OpenGL driver crashed while starting last time"),
        /** The user may have ended the process while it was drawing, so this is remembered for one start only. */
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

    /** Creates the record for the process with the given id. */
    public GlDriverRecord(UserFolders home, long pid) {
        this.folder = home.glState();
        this.pid = pid;
    }

    /** Returns the reason why the driver should not be used, if there is one. */
    public Optional<String> reasonToAvoid() {
        return faultMarkers().values().stream().findFirst().map(phase -> phase.reason);
    }

    /** Forgets the faults that count for one start only. If {@code all} is true, forgets every fault. */
    public void clearFaults(boolean all) {
        faultMarkers().forEach((mark, phase) -> {
            if (all || phase == Phase.DRAWING) mark.toFile().delete();
        });
    }

    /**
     * Records that this process is in a phase. The marker's name holds all the information, so the file is empty and
     * needs no sync.
     */
    public void enterPhase(Phase phase) {
        try {
            Files.createDirectories(folder);
            Files.write(markerFile(phase), new byte[0]);
        } catch (IOException e) {
            // Without a writable folder, crashes are not remembered, but drawing can go on.
        }
    }

    public void leavePhase(Phase phase) {
        markerFile(phase).toFile().delete();
    }

    private Path markerFile(Phase phase) {
        return folder.resolve(pid + "." + phase.name().toLowerCase(Locale.ROOT));
    }

    private Map<Path, Phase> faultMarkers() {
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
