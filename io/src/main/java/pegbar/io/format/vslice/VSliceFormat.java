package pegbar.io.format.vslice;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.format.TreeLayout;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;

/** The characters of V-Slice, which is Friday Night Funkin' from version 0.3. */
public final class VSliceFormat extends CharacterFormat {
    private static final List<String> CHARACTER_KEYS = List.of(
            "renderType", "healthIcon", "singTime", "danceEvery", "death", "cameraOffsets", "startingAnimation");
    private static final List<String> CHARACTER_CLIPS = List.of("idle", "dance", "sing", "firstDeath");

    public VSliceFormat() {
        super("vslice", "V-Slice character", List.of(".json"));
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return explainLookAlike(file).isPresent() ? Optional.empty() : VSliceFile.read(file);
    }

    /** Dialogue boxes and speakers also name a sheet and list animations, but the game reads them by other rules. */
    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return file.tree(TreeSyntax.JSON)
                .map(SyntaxTree::root)
                .filter(root -> root.has(TreeLayout.CLIPS) && root.has("assetPath"))
                .flatMap(root -> otherKind(file.folder(), root))
                .map(SniffedText::notACharacter);
    }

    private static Optional<String> otherKind(String folder, TreeNode root) {
        if (folder.endsWith("/characters/")) return Optional.empty();
        if (folder.contains("/dialogue/boxes/") || root.has("text")) return Optional.of("a V-Slice dialogue box");
        List<String> names = TreeLayout.clips(root).stream()
                .flatMap(clip -> clip.value().get("name").stream())
                .map(TreeNode::text)
                .toList();
        boolean character = folder.contains("/data/characters/")
                || names.isEmpty()
                || CHARACTER_KEYS.stream().anyMatch(root::has)
                || names.stream().anyMatch(name -> CHARACTER_CLIPS.stream().anyMatch(name::startsWith));
        if (folder.contains("/dialogue/speakers/") || (!character && names.contains("talk"))) {
            return Optional.of("a V-Slice dialogue speaker");
        }
        return character ? Optional.empty() : Optional.of("a list of animations for a menu or a script");
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return text.get().contains("\"animations\"");
    }

    @Override
    public String blankText() {
        return "{\n  \"assetPath\": \"\",\n  \"animations\": []\n}\n";
    }

    @Override
    public Optional<EngineLayout> layout() {
        return Optional.of(new VSliceLayout(this));
    }
}
