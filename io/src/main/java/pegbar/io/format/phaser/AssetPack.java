package pegbar.io.format.phaser;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.JsonValues;
import pegbar.io.syntax.TreeNode;

/** Reads the textures that a Phaser asset pack lists. */
final class AssetPack {
    /** How many folders above a pack the page that loads it may be. */
    private static final int LEVELS = 6;

    private final CompanionFiles near;
    private final String folder;

    private AssetPack(CompanionFiles near, String pack) {
        this.near = near;
        folder = pack.substring(0, pack.lastIndexOf('/') + 1);
    }

    /** The objects of a pack that list files. */
    static List<TreeNode> sections(TreeNode root) {
        return root.items().stream()
                .map(TreeNode.Item::value)
                .filter(section -> JsonValues.items(section, "files").stream()
                        .anyMatch(file -> file.value().has("key")))
                .toList();
    }

    /** The textures by their keys. {@code pack} is the path of the pack, from the folder of the animation file. */
    static Map<String, Texture> textures(CompanionFiles near, String pack, TreeNode root) {
        AssetPack reader = new AssetPack(near, pack);
        Map<String, Texture> textures = new LinkedHashMap<>();
        for (TreeNode section : sections(root)) {
            for (TreeNode.Item item : JsonValues.items(section, "files")) {
                String key = JsonValues.text(section, "prefix") + JsonValues.text(item.value(), "key");
                reader.texture(section, item.value()).ifPresent(texture -> textures.putIfAbsent(key, texture));
            }
        }
        return textures;
    }

    private Optional<Texture> texture(TreeNode section, TreeNode file) {
        String type = file.has("type") ? JsonValues.text(file, "type") : JsonValues.text(section, "defaultType");
        return switch (type) {
            case "atlas", "aseprite", "atlasXML" ->
                Optional.of(new Texture(
                        path(section, file, "atlasURL", "atlasExtension", type.equals("atlasXML") ? "xml" : "json"),
                        null,
                        path(section, file, "textureURL", "textureExtension", "png")));
            case "multiatlas" ->
                Optional.of(new Texture(
                        path(section, file, file.has("url") ? "url" : "atlasURL", "atlasExtension", "json"), null));
            case "image" ->
                Optional.of(new Texture(path(section, file, "url", "extension", "png"), new Texture.Whole()));
            case "spritesheet" ->
                file.get("frameConfig")
                        .map(config -> new Texture(path(section, file, "url", "extension", "png"), cells(config)));
            default -> Optional.empty();
        };
    }

    private static Texture.Cells cells(TreeNode config) {
        int width = (int) JsonValues.number(config, "frameWidth");
        return new Texture.Cells(
                width,
                config.has("frameHeight") ? (int) JsonValues.number(config, "frameHeight") : width,
                (int) JsonValues.number(config, "margin"),
                (int) JsonValues.number(config, "spacing"),
                (int) JsonValues.number(config, "startFrame"),
                config.has("endFrame") ? (int) JsonValues.number(config, "endFrame") : -1);
    }

    /** Without a URL, Phaser asks for the key with an ending. A list of URLs is an image and its normal map. */
    private String path(TreeNode section, TreeNode file, String urlKey, String endingKey, String ending) {
        String url = file.get(urlKey)
                .map(node -> node.items().isEmpty()
                        ? node.text()
                        : node.items().get(0).value().text())
                .orElseGet(() -> JsonValues.text(file, "key") + "."
                        + (file.has(endingKey) ? JsonValues.text(file, endingKey) : ending));
        String base = JsonValues.text(section, "path");
        return locate(((base.isEmpty() || base.endsWith("/") ? base : base + "/") + url)
                .replaceFirst("[?#].*", "")
                .replaceFirst("^(?:\\.?/)++", ""));
    }

    /**
     * A URL starts at the game's web page, and nothing says where that is. So it is tried from the pack's folder, and then
     * from each folder above. A file that is missing is expected where its own folder is.
     */
    private String locate(String url) {
        List<String> paths = IntStream.range(0, LEVELS)
                .mapToObj(up -> folder + "../".repeat(up) + url)
                .toList();
        String path = paths.stream()
                .filter(near::has)
                .findFirst()
                .or(() -> paths.stream()
                        .filter(one -> url.contains("/") && near.hasFolder(one.substring(0, one.lastIndexOf('/'))))
                        .findFirst())
                .orElse(paths.get(0));
        return near.shortestPath(path);
    }
}
