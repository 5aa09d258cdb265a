package pegbar.io.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.json.JsonText;
import pegbar.io.paths.SlashPaths;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;

/**
 * Stores {@link Settings} as JSON. Each change reads the file again, so that two running Pegbars do not undo each
 * other's changes.
 */
public final class SettingsFile {
    private static final int FORMAT_VERSION = 1;

    private final Path file;

    public SettingsFile(UserFolders home) {
        file = home.settings();
    }

    /** Returns the saved settings, or the defaults if the file is missing or unreadable. */
    public Settings read() {
        return parse().orElse(Settings.DEFAULT);
    }

    /** Saves a change. An unreadable settings file is first copied to {@code settings.unreadable.json}. */
    public synchronized Settings update(UnaryOperator<Settings> change) {
        Optional<Settings> old = parse();
        if (old.isEmpty() && Files.exists(file)) {
            AtomicWriter.PLAIN.write(
                    file.resolveSibling("settings.unreadable.json"), Limits.read(file, Limits.TEXT_BYTES));
        }
        Settings next = change.apply(old.orElse(Settings.DEFAULT));
        if (!old.equals(Optional.of(next))) {
            AtomicWriter.PLAIN.write(
                    file, JsonText.of(json -> write(next, json)).getBytes(UTF_8));
        }
        return next;
    }

    private Optional<Settings> parse() {
        if (!Files.exists(file)) return Optional.empty();
        try {
            TreeNode root = TreeSyntax.JSON
                    .parse(SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES)))
                    .root();
            if (!root.get("format_version").map(TreeNode::text).orElse("").equals(Integer.toString(FORMAT_VERSION))) {
                return Optional.empty();
            }
            return Optional.of(new Settings(
                    root.get("theme").map(TreeNode::text).orElse("").equals("light"),
                    paths(root, "recent"),
                    paths(root, "asset_roots"),
                    root.get("choices").stream()
                            .flatMap(all -> all.items().stream())
                            .filter(item -> item.key() != null)
                            .collect(Collectors.toMap(
                                    TreeNode.Item::name, item -> item.value().text(), (first, last) -> last))));
        } catch (InputException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    private List<Path> paths(TreeNode root, String key) {
        return root.get(key).map(TreeNode::items).orElse(List.of()).stream()
                .map(item -> file.getFileSystem().getPath(item.value().text()))
                .toList();
    }

    private static void write(Settings settings, JsonGenerator json) throws IOException {
        json.writeNumberField("format_version", FORMAT_VERSION);
        json.writeStringField("theme", settings.lightTheme() ? "light" : "dark");
        JsonText.strings(
                json, "recent", settings.recent().stream().map(SlashPaths::of).toList());
        JsonText.strings(
                json,
                "asset_roots",
                settings.assetRoots().stream().map(SlashPaths::of).toList());
        if (settings.choices().isEmpty()) return;
        json.writeObjectFieldStart("choices");
        for (Map.Entry<String, String> choice : settings.choices().entrySet()) {
            json.writeStringField(choice.getKey(), choice.getValue());
        }
        json.writeEndObject();
    }
}
