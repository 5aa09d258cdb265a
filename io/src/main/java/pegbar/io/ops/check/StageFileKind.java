package pegbar.io.ops.check;

import java.nio.file.Path;
import java.util.List;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.stage.OpenStage;
import pegbar.io.stage.StageFiles;

/** Funkin' stages, as files of a game. */
final class StageFileKind implements GameFileKind {
    @Override
    public boolean matches(Path file, boolean named) {
        return named ? StageFiles.isStage(file) : StageFiles.isStageOfGame(file);
    }

    @Override
    public GameFile read(Path file, FileCache cache) {
        try {
            OpenStage stage = OpenStage.open(file, cache);
            List<OpenStage> versions = stage.withNamedSongs();
            return new GameFile(
                    GameFile.Kind.STAGE,
                    stage.document().formatId(),
                    stage.stage().engine().characters().name(),
                    versions.stream()
                            .flatMap(version -> version.stage().props().stream())
                            .distinct()
                            .map(stage::sheets)
                            .toList(),
                    List.of(),
                    versions.stream()
                            .flatMap(version -> version.files().stream())
                            .distinct()
                            .toList(),
                    versions.stream()
                            .flatMap(version -> version.problems().stream())
                            .distinct()
                            .toList());
        } catch (InputException e) {
            return GameFile.unreadable(GameFile.Kind.STAGE, e.problem());
        }
    }
}
