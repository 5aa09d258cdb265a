package pegbar.io.format.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.format.DocumentContent;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.ProblemCode;

/** Gives an exported scene its new frames. Animations that the user has added in Godot stay, and follow the new sheet. */
final class GameplayFrames {
    private GameplayFrames() {}

    static SourceText update(Path file, SourceText source, SourceText fresh) {
        GodotFile old = GameplaySceneWriter.read(file, source);
        CharacterDef before = GameplaySceneWriter.spriteOf(file, old).character();
        CharacterDef exported =
                GameplaySceneWriter.read(file, fresh).nodes().get(0).character();
        Set<String> exportedBefore = GameplayNodes.find(old.text()).stream()
                .flatMap(node -> node.get(GameplayData.ANIMATIONS).entries().keySet().stream())
                .collect(Collectors.toSet());
        Set<String> sheets = exported.clips().stream()
                .flatMap(clip -> ListedFrame.of(clip).stream())
                .map(ListedFrame::sheet)
                .collect(Collectors.toSet());
        List<Clip> clips = new ArrayList<>();
        Map<List<String>, ListedFrame> moved = new HashMap<>();
        for (Clip clip : exported.clips()) {
            Clip same = before.clipNamed(clip.name()).orElse(null);
            // An animation that keeps its name keeps its id, so that only its differences are written.
            clips.add(new Clip(same == null ? -1 - clip.id() : same.id(), clip.fields()));
            List<ListedFrame> was = same == null ? List.of() : ListedFrame.of(same);
            List<ListedFrame> now = ListedFrame.of(clip);
            for (int i = 0; i < Math.min(was.size(), now.size()); i++) moved.putIfAbsent(key(was.get(i)), now.get(i));
        }
        for (Clip clip : before.clips()) {
            if (exportedBefore.contains(clip.name())
                    || exported.clipNamed(clip.name()).isPresent()) continue;
            clips.add(ListedFrame.replaceAll(
                    clip,
                    ListedFrame.of(clip).stream()
                            .map(entry -> sheets.contains(entry.sheet()) ? follow(file, clip, entry, moved) : entry)
                            .toList()));
        }
        CharacterDef after = before.withClips(clips);
        List<CharacterDef> characters = old.content().characters();
        return old.encode(new DocumentContent(
                old.followEdit(
                        characters,
                        characters.stream()
                                .map(one -> one.id() == after.id() ? after : one)
                                .toList()),
                Atlas.EMPTY));
    }

    private static ListedFrame follow(Path file, Clip clip, ListedFrame entry, Map<List<String>, ListedFrame> moved) {
        ListedFrame now = moved.get(key(entry));
        if (now == null) {
            throw new InputException(
                    ProblemCode.CANNOT_HOLD,
                    file,
                    "its animation \"" + clip.name() + "\" shows a frame that the new sheet does not have, so nothing"
                            + " was written; remove that frame in Godot, or add the animation to the character");
        }
        return entry.withFrame(now.sheet(), now.frame());
    }

    private static List<String> key(ListedFrame entry) {
        return List.of(entry.sheet(), entry.frame());
    }
}
