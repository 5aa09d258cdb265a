package pegbar.io.format.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.DocumentContent;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.ProblemCode;

/** Puts newly exported animations into a file that exists, so that its uid and everything else in it stay. */
final class GodotReexport {
    private GodotReexport() {}

    /** Returns what the file must hold. {@code fresh} is the text that a new file would get. */
    static byte[] into(Path file, String fresh) {
        SourceText source = SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES));
        if (!GodotText.isSceneOrResource(source)) return fresh.getBytes(UTF_8);
        GodotFile old = GodotFile.read(source, CompanionFiles.around(file)).orElse(null);
        List<AnimatedNode> editable = old == null
                ? List.of()
                : old.nodes().stream()
                        .filter(node -> node.clipsReadOnly().isEmpty())
                        .toList();
        if (old == null
                || editable.stream().map(AnimatedNode::frames).distinct().count() != 1) {
            String why = old == null
                    ? "it holds no SpriteFrames"
                    : editable.isEmpty()
                            ? old.nodes().get(0).clipsReadOnly().replaceFirst(";.*", "")
                            : "it holds several SpriteFrames";
            throw new InputException(
                    ProblemCode.CANNOT_HOLD,
                    file,
                    why + ", so it was not replaced; export to a new .tres file, and give that to the node in Godot");
        }
        CharacterDef before = editable.get(0).character();
        List<Clip> exported = GodotFile.read(SourceText.of(file.toString(), fresh), CompanionFiles.around(file))
                .orElseThrow()
                .nodes()
                .get(0)
                .character()
                .clips();
        // An animation that keeps its name keeps its id, so that only its differences are written.
        CharacterDef after = before.withClips(exported.stream()
                .map(clip ->
                        new Clip(before.clipNamed(clip.name()).map(Clip::id).orElse(-1 - clip.id()), clip.fields()))
                .toList());
        List<CharacterDef> characters = old.content().characters();
        List<CharacterDef> edited = old.followEdit(
                characters,
                characters.stream()
                        .map(one -> one.id() == after.id() ? after : one)
                        .toList());
        return old.encode(new DocumentContent(edited, Atlas.EMPTY)).bytes();
    }
}
