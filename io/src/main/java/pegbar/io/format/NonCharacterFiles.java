package pegbar.io.format;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.io.syntax.XmlElement;

/**
 * Recognises the files of a Funkin' mod that name a sheet and list animations as a character does, but that the game
 * reads by other rules: dialogue portraits, dialogue boxes, menu characters and the data of scripts.
 */
final class NonCharacterFiles {
    private static final List<String> PSYCH_KEYS =
            List.of("healthicon", "healthbar_colors", "sing_duration", "camera_position");
    private static final List<String> V_SLICE_KEYS = List.of(
            "renderType", "healthIcon", "singTime", "danceEvery", "death", "cameraOffsets", "startingAnimation");
    private static final Pattern CHARACTER_CLIP = Pattern.compile("idle|dance|sing|firstDeath");
    private static final Pattern CODENAME_TYPE = Pattern.compile("<!DOCTYPE\\s+codename-engine-(dialogue|week)-");

    private NonCharacterFiles() {}

    /** What a file is, in words, if it only looks like a character. */
    static Optional<String> of(SniffedText file) {
        XmlElement xml = file.xml();
        if (xml != null) return xml.name().equals("character") ? codename(file, xml) : Optional.empty();
        TreeNode root = file.tree(TreeSyntax.JSON).map(tree -> tree.root()).orElse(null);
        if (root == null || !root.has(TreeLayout.CLIPS)) return Optional.empty();
        if (root.has("assetPath")) return vSlice(folderOf(file), root);
        return root.has("image") ? psych(root) : Optional.empty();
    }

    private static Optional<String> psych(TreeNode root) {
        if (root.has("dialogue_pos") || clips(root).anyMatch(clip -> clip.has("loop_name") || clip.has("idle_name"))) {
            return Optional.of("a Psych Engine dialogue portrait");
        }
        boolean character = PSYCH_KEYS.stream().anyMatch(root::has)
                || clips(root).allMatch(clip -> clip.type() != TreeNode.Type.STRUCT || clip.has("anim"));
        return character ? Optional.empty() : Optional.of("a list of animations for a menu or a script");
    }

    private static Optional<String> vSlice(String folder, TreeNode root) {
        if (folder.endsWith("/characters/")) return Optional.empty();
        if (folder.contains("/dialogue/boxes/") || root.has("text")) return Optional.of("a V-Slice dialogue box");
        List<String> names = clips(root)
                .flatMap(clip -> clip.get("name").stream())
                .map(TreeNode::text)
                .toList();
        boolean character = folder.contains("/data/characters/")
                || names.isEmpty()
                || V_SLICE_KEYS.stream().anyMatch(root::has)
                || names.stream().anyMatch(name -> CHARACTER_CLIP.matcher(name).lookingAt());
        if (folder.contains("/dialogue/speakers/") || (!character && names.contains("talk"))) {
            return Optional.of("a V-Slice dialogue speaker");
        }
        return character ? Optional.empty() : Optional.of("a list of animations for a menu or a script");
    }

    /** The game goes by the folder. The document type speaks for a file that lies somewhere else. */
    private static Optional<String> codename(SniffedText file, XmlElement root) {
        String folder = folderOf(file);
        if (folder.contains("/data/characters/")) return Optional.empty();
        String type = CODENAME_TYPE
                .matcher(file.source().text().substring(0, root.start()))
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
        if (folder.contains("/dialogue/characters/") || type.equals("dialogue")) {
            return Optional.of("a Codename Engine dialogue portrait");
        }
        return folder.contains("/weeks/characters/") || type.equals("week")
                ? Optional.of("a Codename Engine story menu character")
                : Optional.empty();
    }

    private static Stream<TreeNode> clips(TreeNode root) {
        return TreeLayout.clips(root).stream().map(TreeNode.Item::value);
    }

    /** The file's whole folder path in lower case, with a slash after each name. */
    private static String folderOf(SniffedText file) {
        String path = SlashPaths.of(new File(file.source().name()).getAbsolutePath())
                .replace("/./", "/")
                .toLowerCase(Locale.ROOT);
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
