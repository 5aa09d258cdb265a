package pegbar.io.layers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.StrayBytes;
import pegbar.io.syntax.TreeNode;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.layer.Layer;
import pegbar.model.rig.SpriteTree;

/**
 * Collects the credits for the images that a bake uses. They come from a {@code CREDITS.csv} in a folder above each
 * image, from LPC's definitions, or from the image's layer.
 */
public final class ArtCredits {
    private static final String FILE = "CREDITS.csv";
    private static final Pattern CELL =
            Pattern.compile("\\G *+(?:\"((?:[^\"]++|\"\")*+)\"[^,\\r\\n]*+|([^,\\r\\n]*+))(,|\\R|\\z)");

    private final Map<Path, Map<String, String>> byFolder = new HashMap<>();

    private ArtCredits() {}

    /** Returns the credits text for a bake of some frames. It lists exactly the images that those frames use. */
    public static String of(
            Path file,
            CharacterDef character,
            CharacterSheets sheets,
            Collection<Frame> frames,
            Consumer<String> unknown) {
        List<Layer> layers = Layer.of(character);
        Map<Path, Layer> used = new TreeMap<>();
        for (Frame frame : frames) {
            List<SpriteTree> children = frame.rig().orElseThrow().tree().children();
            IntStream.range(0, children.size())
                    .forEach(i -> children.get(i)
                            .part()
                            .flatMap(part -> sheets.image(part.page()))
                            .ifPresent(image -> used.putIfAbsent(image.path(), layers.get(i))));
        }
        ArtCredits credits = new ArtCredits();
        StringBuilder out = new StringBuilder("The art of " + character.name() + "\n");
        used.forEach((image, layer) -> {
            Optional<Path> folder = Stream.iterate(image.getParent(), Objects::nonNull, Path::getParent)
                    .filter(above -> Files.isRegularFile(above.resolve(FILE)))
                    .findFirst()
                    .or(() -> LpcFolder.findContaining(image));
            String name = folder.map(root ->
                            SlashPaths.of(root.relativize(image)).replaceFirst("^" + LpcFolder.SHEETS + "/", ""))
                    .orElse(SlashPaths.relativePath(file, image));
            String entry =
                    folder.flatMap(root -> credits.entry(root, name)).orElse("") + line("Credit", layer.credit());
            if (entry.isEmpty()) unknown.accept(name);
            out.append('\n').append(name).append('\n').append(entry.isEmpty() ? "  No credit was found.\n" : entry);
        });
        StrayBytes.refuseIfPresent(out.toString(), FILE);
        return out.toString();
    }

    /** Returns an image's own entry, or else the entry of the nearest folder that has one. */
    private Optional<String> entry(Path root, String name) {
        Map<String, String> entries = byFolder.computeIfAbsent(root, ArtCredits::read);
        return Stream.iterate(
                        name, path -> !path.isEmpty(), path -> path.substring(0, Math.max(0, path.lastIndexOf('/'))))
                .map(entries::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static Map<String, String> read(Path root) {
        Map<String, String> entries = new HashMap<>();
        List<List<String>> rows = Files.isRegularFile(root.resolve(FILE))
                ? rows(SourceText.decode(FILE, Limits.read(root.resolve(FILE), Limits.TEXT_BYTES))
                        .text())
                : List.of();
        for (List<String> row : rows.subList(Math.min(1, rows.size()), rows.size())) {
            Function<String, String> column = start -> IntStream.range(
                            0, Math.min(row.size(), rows.get(0).size()))
                    .filter(i -> rows.get(0).get(i).toLowerCase(Locale.ROOT).startsWith(start)
                            && !row.get(i).isEmpty())
                    .mapToObj(row::get)
                    .collect(Collectors.joining(", "));
            entries.putIfAbsent(
                    column.apply("file"),
                    entry(column.apply("author"), column.apply("licen"), column.apply("url"), column.apply("note")));
        }
        for (TreeNode item :
                LpcFolder.findContaining(root).map(LpcFolder::definitions).orElse(List.of())) {
            for (TreeNode.Item credit : item.get("credits").map(TreeNode::items).orElse(List.of())) {
                Function<String, String> list = key -> credit.value().get(key).stream()
                        .flatMap(all -> all.items().stream())
                        .map(one -> one.value().text())
                        .collect(Collectors.joining(", "));
                entries.putIfAbsent(
                        LpcFolder.text(credit.value(), "file").replaceFirst("/$", ""),
                        entry(
                                list.apply("authors"),
                                list.apply("licenses"),
                                list.apply("urls"),
                                LpcFolder.text(credit.value(), "notes")));
            }
        }
        return entries;
    }

    private static List<List<String>> rows(String csv) {
        List<List<String>> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        for (Matcher cell = CELL.matcher(csv); cell.find() && cell.start() < csv.length(); ) {
            row.add((cell.group(1) == null ? cell.group(2) : cell.group(1).replace("\"\"", "\"")).strip());
            if (cell.group(3).equals(",") && cell.end() < csv.length()) continue;
            rows.add(row);
            row = new ArrayList<>();
        }
        return rows;
    }

    private static String entry(String authors, String licences, String links, String notes) {
        return line("Authors", authors) + line("Licences", licences) + line("Links", links) + line("Notes", notes);
    }

    private static String line(String label, String text) {
        return text.isBlank() ? "" : "  " + label + ": " + text + "\n";
    }
}
