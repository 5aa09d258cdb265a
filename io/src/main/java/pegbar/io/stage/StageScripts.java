package pegbar.io.stage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.format.Document;
import pegbar.io.lua.LuaSong;
import pegbar.io.lua.LuaStage;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;

/** Finds the code that belongs to a stage. Lua is run, and other code is named among what is left out. */
final class StageScripts {
    private StageScripts() {}

    /** The scripts that the game would look for beside a stage's file, whether or not they exist. */
    static List<Path> beside(Path file, StageDef stage) {
        List<String> endings =
                switch (stage.engine()) {
                    case PSYCH -> List.of(".lua", ".hx");
                    case V_SLICE -> List.of();
                    case CODENAME -> List.of(".hx", ".hscript", ".hsc", ".hxs");
                };
        return endings.stream()
                .map(ending -> file.resolveSibling(Document.baseNameOf(file) + ending))
                .toList();
    }

    /** Returns the stage with what its Lua script makes, and with a note for all code that is not run. */
    static StageDef apply(Path file, StageDef stage, LuaSong song, PropSheets sheets) {
        StageDef result = stage;
        for (Path script : beside(file, stage)) {
            if (!Files.isRegularFile(script)) continue;
            result = StageFiles.isScript(script)
                    ? LuaStage.run(result, script, song, sheets::frames)
                    : notRun(result, script);
        }
        for (Path script :
                stage.engine() == StageEngine.V_SLICE ? scriptedClasses(file, stage.id()) : List.<Path>of()) {
            result = notRun(result, script);
        }
        return result;
    }

    /** Adds the note that a stage's scenery is not in its files at all. */
    static StageDef withCompiledNote(StageDef stage) {
        return stage.engine() == StageEngine.PSYCH && BaseGameStages.COMPILED_IN_PSYCH.contains(stage.id())
                ? stage.withLeftOut(List.of("Psych Engine's own code draws the scenery of \"" + stage.id()
                        + "\". The stage's points and zoom are used."))
                : stage;
    }

    private static StageDef notRun(StageDef stage, Path script) {
        return stage.withLeftOut(List.of("The script " + script.getFileName()
                + " is not run, so what it adds or changes is not shown. The stage's points and zoom are used."));
    }

    /** A V-Slice script names its stage in its constructor. */
    private static List<Path> scriptedClasses(Path file, String id) {
        return Stream.of("../../scripts/stages", "../../scripts/stage", ".")
                .map(folder -> file.toAbsolutePath().resolveSibling(folder).normalize())
                .filter(Files::isDirectory)
                .flatMap(folder ->
                        FolderListing.filesUnder(
                                folder, true, one -> one.toString().endsWith(".hxc"), problem -> {})
                                .stream())
                .filter(script -> GameFileSearch.mentions(script, "super('" + id + "'", "super(\"" + id + "\""))
                .toList();
    }
}
