package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.EngineLayout;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.convert.ModScripts;
import pegbar.io.paths.SlashPaths;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.work.Progress;

/** Converts each character into a mod folder. A sheet that an earlier character has put there is not written again. */
record ConvertTask(EngineLayout target, Path mod, @Nullable StageSide side, boolean mayReplace) implements BatchTask {
    @Override
    public String title(String characters) {
        return "Convert " + characters + " to " + target.title();
    }

    @Override
    public PreparedWrite prepare(List<Path> group, CharacterSelection selection, Progress progress) {
        OpenFile file = selection.open(group.get(0));
        CharacterDef character = file.character(null);
        PlayableCharacter playable = file.playable(character);
        Conversion conversion = new Conversion(
                file.path(),
                file.document(),
                playable.withSide(side != null ? side : Conversion.likelySide(file.document(), playable)),
                file.requireCompleteSheets(character),
                target,
                character.name(),
                mod);
        List<String> losses = new ArrayList<>(conversion.losses());
        conversion
                .missingIcon()
                .ifPresent(icon -> losses.add("its health icon is missing, so it is not brought along: " + icon));
        return new PreparedWrite(
                conversion.plan(), losses, PreparedWrite.videoBytes(List.of(file)), conversion.videoBytes(), null);
    }

    @Override
    public List<String> notes(CharacterSelection selection) {
        List<String> scripts = selection.folders().stream()
                .flatMap(folder ->
                        ModScripts.under(folder).stream().map(script -> SlashPaths.of(folder.relativize(script))))
                .toList();
        return scripts.isEmpty()
                ? List.of()
                : List.of("scripts cannot be converted, and are left behind: " + String.join(", ", scripts));
    }
}
