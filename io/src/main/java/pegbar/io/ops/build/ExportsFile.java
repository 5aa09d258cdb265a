package pegbar.io.ops.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFolders;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/** A game's {@code pegbar.exports.json}. Its paths are relative to its folder. */
public record ExportsFile(Path path) {
    public static final String NAME = GameFolders.EXPORTS;

    /** The exports of a file, and the errors of the entries that cannot be used. */
    public record Contents(List<RememberedExport> exports, List<Problem> errors) {}

    public ExportsFile {
        path = path.toAbsolutePath().normalize();
    }

    /** Finds the nearest exports file in a folder or above it. */
    public static Optional<ExportsFile> nearest(Path folder) {
        for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            if (Files.isRegularFile(at.resolve(NAME))) return Optional.of(new ExportsFile(at.resolve(NAME)));
        }
        return Optional.empty();
    }

    /** Finds the nearest exports file in a folder or above it. If there is none, it finds all that lie below the folder. */
    public static List<ExportsFile> ofFolder(Path folder) {
        return nearest(folder)
                .map(List::of)
                .orElseGet(() ->
                        FolderListing.filesUnder(folder, false, file -> file.endsWith(NAME), unreadable -> {}).stream()
                                .map(ExportsFile::new)
                                .toList());
    }

    /** The file that records the exports of an input: the nearest one, or a new one at the top of its game or beside it. */
    public static ExportsFile forInput(Path input) {
        Path whole = input.toAbsolutePath().normalize();
        Path beside = Objects.requireNonNullElse(whole.getParent(), whole);
        return nearest(beside)
                .orElseGet(() ->
                        new ExportsFile(GameFolders.gameOf(whole).orElse(beside).resolve(NAME)));
    }

    Path folder() {
        return requireNonNull(path.getParent());
    }

    /** The real path of the folder that exports may write into without asking. */
    Path gameFolder() {
        return FileCache.realPath(GameFolders.gameOf(path).orElse(folder()));
    }

    /** Reads the file. A missing file has no exports. */
    public Contents read() {
        return Files.exists(path) ? read(Limits.read(path, Limits.TEXT_BYTES)) : new Contents(List.of(), List.of());
    }

    private Contents read(byte[] bytes) {
        List<RememberedExport> exports = new ArrayList<>();
        List<Problem> errors = new ArrayList<>();
        for (ExportFields entry : entries(bytes)) {
            try {
                exports.add(readEntry(entry));
            } catch (InputException e) {
                errors.add(e.problem());
            }
        }
        return new Contents(exports, errors);
    }

    /** Parses the file without Jackson, which takes longer to load than a build with nothing to do may take. */
    List<ExportFields> entries(byte[] bytes) {
        SourceText source = SourceText.decode(path.toString(), bytes);
        ExportFields root =
                new ExportFields(source, TreeSyntax.JSON.parse(source).root());
        if (root.node().type() != TreeNode.Type.STRUCT) throw root.error(root.node(), "it must be one JSON object");
        if (root.integer("format_version", 1) != 1) {
            throw new InputException(
                    ProblemCode.NEWER_VERSION, path, "a later Pegbar wrote it; update Pegbar to open it");
        }
        return root.list("exports").stream()
                .map(entry -> new ExportFields(source, entry))
                .toList();
    }

    RememberedExport readEntry(ExportFields entry) {
        List<Path> inputs = paths(entry, "inputs");
        String output = entry.text("output").orElse("");
        if (inputs.isEmpty() || output.isEmpty()) {
            throw entry.error(entry.node(), "an export needs \"inputs\" and an \"output\"");
        }
        ExportSettings settings =
                switch (entry.text("kind").orElse(PackSettings.KIND)) {
                    case PackSettings.KIND -> PackSettings.read(entry.object("settings"));
                    case AnimationSettings.KIND -> AnimationSettings.read(entry.object("settings"));
                    default -> throw entry.error(entry.node(), "\"kind\" must be \"pack\" or \"animation\"");
                };
        if (settings instanceof AnimationSettings && inputs.size() > 1) {
            throw entry.error(entry.node(), "an animation has only one input");
        }
        ExportFields built = entry.object("built");
        return new RememberedExport(
                this,
                new ExportRequest(inputs, resolve(entry, output), settings),
                paths(entry, "assets"),
                new BuildRecord(
                        built.text("source_hash").orElse(""),
                        paths(built, "also_read"),
                        hashes(built.object("files")),
                        hashes(built.object("left_over"))),
                entry.source()
                        .text()
                        .substring(entry.node().start(), entry.node().end()));
    }

    private List<Path> paths(ExportFields fields, String key) {
        List<Path> paths = new ArrayList<>();
        for (String text : fields.texts(key)) paths.add(resolve(fields, text));
        return paths;
    }

    private Map<Path, String> hashes(ExportFields files) {
        Map<Path, String> hashes = new LinkedHashMap<>();
        for (TreeNode.Item item : files.node().items()) {
            hashes.put(resolve(files, item.name()), item.value().text());
        }
        return hashes;
    }

    private Path resolve(ExportFields fields, String text) {
        try {
            return folder().resolve(SlashPaths.of(text)).normalize();
        } catch (InvalidPathException e) {
            throw fields.error(fields.node(), "no file can have the name \"" + text + "\"");
        }
    }

    /** A file of the game as a path under {@link #folder}, even if it was reached through a link. */
    Path localPath(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        if (whole.startsWith(folder())) return whole;
        Path real = FileCache.realPath(whole);
        Path realFolder = FileCache.realPath(folder());
        return real.startsWith(realFolder) ? folder().resolve(realFolder.relativize(real)) : whole;
    }

    String relative(Path file) {
        String text = SlashPaths.relativePath(path, file);
        return text.isEmpty() ? "." : text;
    }
}
