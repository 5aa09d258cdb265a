package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.edit.CharacterResizer;
import pegbar.model.work.Progress;

/** Sets fields of each character, or of its clip of a name. A character without that clip is left as it is. */
record SetFieldsTask(@Nullable String clip, List<String> pairs) implements BatchTask {
    @Override
    public String title(String characters) {
        return "Set " + String.join(", ", pairs) + " in " + characters;
    }

    @Override
    public PreparedWrite prepare(List<Path> group, CharacterSelection selection, Progress progress) {
        OpenFile before = selection.open(group.get(0));
        List<CharacterDef> chosen = before.document().characters().stream()
                .filter(character -> clip == null || character.clipNamed(clip).isPresent())
                .toList();
        if (chosen.isEmpty()) return PreparedWrite.skipped("it has no animation \"" + clip + "\"");
        OpenFile after = before;
        List<String> effects = new ArrayList<>();
        for (CharacterDef character : chosen) {
            after = after.with(FieldAssignments.applyToCharacter(after, character.name(), clip, pairs));
            PlayableCharacter was = before.playableOnLikelySide(character);
            effects.addAll(CharacterResizer.effects(
                    was, was.with(after.document().character(character.id()).orElseThrow())));
        }
        WritePlan plan = WritePlan.forEdit().putEdit(before.path(), before.document(), after.document());
        return plan.files().isEmpty()
                ? PreparedWrite.skipped("it has these values already")
                : PreparedWrite.withSameImages(plan, effects, before);
    }
}
