package pegbar.io.layers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.Document;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Argb;

/** Reads named colour ramps from the LPC generator's JSON, or from a GIMP palette, which holds one ramp. */
public final class PaletteFiles {
    private static final Pattern GIMP_COLOUR =
            Pattern.compile("\\s*+(\\d{1,3})\\s++(\\d{1,3})\\s++(\\d{1,3})(?:\\s.*)?");

    private PaletteFiles() {}

    public static Map<String, List<Integer>> read(Path file) {
        SourceText source = SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES));
        Map<String, List<Integer>> ramps = new LinkedHashMap<>();
        if (source.text().stripLeading().startsWith("GIMP Palette")) {
            String name = source.text()
                    .lines()
                    .filter(line -> line.startsWith("Name:"))
                    .map(line -> line.substring("Name:".length()).strip())
                    .findFirst()
                    .orElse(Document.baseNameOf(file));
            ramps.put(
                    name,
                    source.text()
                            .lines()
                            .map(GIMP_COLOUR::matcher)
                            .filter(Matcher::matches)
                            .map(rgb ->
                                    Argb.pack(255, channel(rgb.group(1)), channel(rgb.group(2)), channel(rgb.group(3))))
                            .toList());
        } else if (source.text().stripLeading().startsWith("{")) {
            collect("", TreeSyntax.JSON.parse(source).root(), ramps);
        }
        ramps.values().removeIf(List::isEmpty);
        if (ramps.isEmpty()) {
            throw new InputException(
                    ProblemCode.UNKNOWN_FORMAT,
                    file,
                    "it holds no ramps of colours; choose an LPC palette (.json) or a GIMP palette (.gpl)");
        }
        return ramps;
    }

    /**
     * Reads the known palettes, and the palettes in the LPC folders that contain the images. A palette that cannot be
     * read is skipped.
     */
    public static Map<Path, Map<String, List<Integer>>> readWithNearby(List<Path> known, List<Path> images) {
        Stream<Path> theirs = images.stream()
                .map(LpcFolder::findContaining)
                .flatMap(Optional::stream)
                .distinct()
                .flatMap(root -> Stream.of("palettes", "palette_definitions").map(root::resolve))
                .filter(Files::isDirectory)
                .flatMap(folder ->
                        FolderListing.filesUnder(
                                folder, true, file -> file.toString().endsWith(".json"), problem -> {})
                                .stream());
        Map<Path, Map<String, List<Integer>>> all = new LinkedHashMap<>();
        for (Path file : Stream.concat(known.stream(), theirs).toList()) {
            try {
                all.put(file, read(file));
            } catch (InputException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a palette is passed over", e);
            }
        }
        return all;
    }

    private static void collect(String name, TreeNode node, Map<String, List<Integer>> ramps) {
        if (node.type() == TreeNode.Type.STRUCT) {
            node.items()
                    .forEach(item ->
                            collect(name.isEmpty() ? item.name() : name + "." + item.name(), item.value(), ramps));
        } else {
            ramps.put(
                    name,
                    node.items().stream()
                            .flatMap(item -> Argb.parse(item.value().text()).stream())
                            .map(colour -> colour | Argb.BLACK)
                            .toList());
        }
    }

    private static int channel(String digits) {
        return Math.min(255, Integer.parseInt(digits));
    }
}
