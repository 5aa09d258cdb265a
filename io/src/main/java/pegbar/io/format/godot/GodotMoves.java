package pegbar.io.format.godot;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import pegbar.io.Limits;
import pegbar.io.format.CompanionFiles;
import pegbar.io.syntax.SourceText;

/** Rewrites the paths by which a scene or a resource names files that move. Ids and uids stay as they are. */
final class GodotMoves {
    private GodotMoves() {}

    /** The file's new bytes. {@code moves} has real paths, and may have the file itself. */
    static Optional<byte[]> follow(Path file, Map<Path, Path> moves) {
        SourceText source = SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES));
        if (!GodotText.isSceneOrResource(source)) return Optional.empty();
        GodotText text = new GodotText(source);
        GodotProject project = new GodotProject(file, CompanionFiles.around(file));
        GodotTextEdits edits = new GodotTextEdits(text);
        Path target = moves.getOrDefault(file, file);
        for (GodotSection external : text.sections(GodotText.EXTERNAL).toList()) {
            GodotValue path = external.attribute("path");
            project.followUid(path.text(), external.attribute("uid").text());
            if (!project.has(path.text())) continue;
            Path named = file.resolveSibling(project.pathFromFile(path.text())).normalize();
            Path moved = moves.get(named);
            if (moved != null || (!target.equals(file) && !path.text().startsWith(GodotProject.RES))) {
                edits.replace(path, GodotSpelling.string(GodotProject.nameOf(moved == null ? named : moved, target)));
            }
        }
        return Optional.of(source.withText(edits.apply()).bytes());
    }
}
