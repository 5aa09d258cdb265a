package pegbar.io.ops.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pegbar.io.assets.FileCache;

/** Reads one kind of {@link GameFile}. A kind that joins {@link #ALL} is checked, and is listed in the overview. */
public interface GameFileKind {
    List<GameFileKind> ALL = List.of(new StageFileKind(), new ChartFileKind());

    /**
     * Whether a file is of this kind. It is asked about every file of a game, so it must look at the path first.
     *
     * @param named whether the user named the file, so that it need not lie where the game looks for it
     */
    boolean matches(Path file, boolean named);

    /** Reads and checks a file that matches. A damaged file gives {@link GameFile#unreadable}. */
    GameFile read(Path file, FileCache cache);

    static Optional<GameFileKind> of(Path file, boolean named) {
        return ALL.stream().filter(kind -> kind.matches(file, named)).findFirst();
    }
}
