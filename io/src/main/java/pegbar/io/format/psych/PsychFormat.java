package pegbar.io.format.psych;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.format.TreeLayout;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;

/** The characters of Psych Engine. */
public final class PsychFormat extends CharacterFormat {
    private static final List<String> CHARACTER_KEYS =
            List.of("healthicon", "healthbar_colors", "sing_duration", "camera_position");

    public PsychFormat() {
        super(
                "psych",
                "Psych Engine character",
                List.of(".json"),
                FormatTrait.SUGGESTED_PREFIX_CLIPS,
                FormatTrait.ONE_SPRITE_MAP);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return explainLookAlike(file).isPresent() ? Optional.empty() : PsychFile.read(file);
    }

    /** Dialogue portraits and menu characters also name a sheet and list animations, but the game reads them by other rules. */
    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return file.tree(TreeSyntax.JSON)
                .map(SyntaxTree::root)
                .filter(root -> root.has(TreeLayout.CLIPS) && root.has("image"))
                .flatMap(PsychFormat::otherKind)
                .map(SniffedText::notACharacter);
    }

    private static Optional<String> otherKind(TreeNode root) {
        List<TreeNode> clips =
                TreeLayout.clips(root).stream().map(TreeNode.Item::value).toList();
        if (root.has("dialogue_pos")
                || clips.stream().anyMatch(clip -> clip.has("loop_name") || clip.has("idle_name"))) {
            return Optional.of("a Psych Engine dialogue portrait");
        }
        boolean character = CHARACTER_KEYS.stream().anyMatch(root::has)
                || clips.stream().allMatch(clip -> clip.type() != TreeNode.Type.STRUCT || clip.has("anim"));
        return character ? Optional.empty() : Optional.of("a list of animations for a menu or a script");
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return text.get().contains("\"animations\"");
    }

    @Override
    public String blankText() {
        return "{\n\t\"image\": \"\",\n\t\"animations\": []\n}\n";
    }

    @Override
    public Optional<EngineLayout> layout() {
        return Optional.of(new PsychLayout(this));
    }
}
