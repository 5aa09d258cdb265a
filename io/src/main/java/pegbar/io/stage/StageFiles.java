package pegbar.io.stage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pegbar.io.InputException;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.format.Document;
import pegbar.model.check.ProblemCode;
import pegbar.model.stage.StageEngine;

/** Finds the stages of a mod. */
public final class StageFiles {
    private static final String LUA = ".lua";
    private static final List<String> ENDINGS = List.of(".json", ".xml");

    /** A stage's text has one of these. */
    private static final String[] WORDS = {
        "defaultZoom", "\"opponent\"", "\"cameraZoom\"", "\"props\"", "\"zIndex\"", "<stage"
    };

    private StageFiles() {}

    /**
     * Whether a file is a stage. A damaged file counts if it lies where the games keep stages, and so does a Psych
     * Engine script there.
     */
    public static boolean isStage(Path file) {
        if (!Files.isRegularFile(file)) return false;
        if (isScript(file)) return liesAmongStages(file);
        if (ENDINGS.stream().noneMatch(name(file)::endsWith)) return false;
        if (!liesAmongStages(file) && !GameFileSearch.mentions(file, WORDS)) return false;
        try {
            StageDocument.read(file);
            return true;
        } catch (InputException e) {
            return liesAmongStages(file) && e.problem().code() != ProblemCode.UNKNOWN_FORMAT;
        }
    }

    /** Whether a file that was found in a folder is a stage that the game loads. Each stage has one such file. */
    public static boolean isStageOfGame(Path file) {
        return liesAmongStages(file) && mainFile(file).equals(file) && isStage(file);
    }

    /** For a Psych Engine script, the JSON file of the same stage if there is one. For any other file, that file. */
    public static Path mainFile(Path file) {
        Path json = file.resolveSibling(Document.baseNameOf(file) + ".json");
        return isScript(file) && Files.isRegularFile(json) ? json : file;
    }

    /** Whether a file is a Lua script. A Psych Engine stage may have only that, and then has the default points. */
    public static boolean isScript(Path file) {
        return name(file).endsWith(LUA);
    }

    /** The stages of the mod that a file or folder belongs to, by name. */
    public static List<Path> inGameOf(Path file) {
        return ModFolders.files(file, "stages")
                .filter(StageFiles::isStageOfGame)
                .toList();
    }

    /** The stage with an id, in the mod that a file or folder belongs to. */
    public static Optional<Path> find(Path file, String id) {
        return ModFolders.withId(file, "stages", id)
                .filter(StageFiles::isStageOfGame)
                .findFirst();
    }

    /** Whether the game has this stage without any mod. */
    public static boolean isSuppliedByGame(StageEngine engine, String id) {
        return BaseGameStages.hasStage(engine, id);
    }

    /** Mods also keep the art of their stages in {@code images/stages}. */
    private static boolean liesAmongStages(Path file) {
        Path folder = file.toAbsolutePath().normalize().getParent();
        return folder != null
                && name(folder).equals("stages")
                && !(folder.getParent() != null && name(folder.getParent()).equals("images"));
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
