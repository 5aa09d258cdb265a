package pegbar.io.scene;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.Formats;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;

/** Copies a file into a project, together with the files that it needs. No existing file is replaced. */
public final class ProjectImport {
    private ProjectImport() {}

    /** Whether a file may be a character, or an atlas that has a folder of the project to itself. */
    static boolean isPlayable(Path file) {
        Path folder = requireNonNull(file.getParent());
        return GameFileSearch.mayBeCharacter(file)
                || (String.valueOf(folder.getParent()).replace('\\', '/').endsWith("assets/characters")
                        // Plain text is most often a list of credits, and sprite maps are parts of another atlas.
                        && String.valueOf(file.getFileName()).matches("(?i)(?!spritemap|metadata).*(?<!\\.txt)")
                        && Formats.forFileName(file.toString()).anyMatch(Format::isAtlas)
                        && GameFileSearch.mayBeSupportedFile(file));
    }

    /** Copies a file, and returns the copy's path in the project. {@code roots} are further folders to find a character's sheets in. */
    public static String copyInto(Project project, Path given, List<Path> roots, PlanWriter writer) {
        Path file = FileCache.realPath(Document.mainFile(given));
        if (file.startsWith(project.root())) return project.path(file);
        String name = String.valueOf(file.getFileName());
        String ending = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String stem = name.replaceFirst("(\\.character)?\\.[^.]*$", "");
        Path home = requireNonNull(file.getParent());
        Set<Path> files = new LinkedHashSet<>(List.of(file));
        String folder =
                switch (ending) {
                    case "png", "jpg", "jpeg" -> "assets/textures";
                    case "obj", "mtl" -> "assets/models";
                    case "js" -> "scripts";
                    case "glsl" -> "effects";
                    default -> "assets";
                };
        if (ending.equals("obj")) files.addAll(ObjFile.read(file, any -> true).files());
        Optional<OpenFile> character = folder.equals("assets") ? character(file, roots) : Optional.empty();
        if (character.isPresent()) {
            character
                    .orElseThrow()
                    .sheets()
                    .values()
                    .forEach(sheets -> sheets.files().forEach(used -> files.add(FileCache.realPath(used))));
            character
                    .orElseThrow()
                    .document()
                    .companionFiles()
                    .keySet()
                    .forEach(used -> files.add(FileCache.realPath(used)));
            while (home.getParent() != null && !startWith(files, home)) home = home.getParent();
            folder = "assets/characters/" + stem;
        }
        for (int n = 1; ; n++) {
            Path place = project.file(
                    n == 1 ? folder : character.isPresent() ? folder + "-" + n : folder + "/" + stem + "-" + n);
            Map<Path, byte[]> copies = new LinkedHashMap<>();
            // A model's texture that lies elsewhere is put beside it, where it is looked for last.
            for (Path one : files) {
                copies.put(
                        place.resolve(one.startsWith(home) ? home.relativize(one) : one.getFileName()),
                        Limits.read(one, Limits.IMAGE_BYTES));
            }
            Path copy = copies.keySet().iterator().next();
            copies.entrySet()
                    .removeIf(entry -> Files.isRegularFile(entry.getKey())
                            && Arrays.equals(entry.getValue(), Limits.read(entry.getKey(), Limits.IMAGE_BYTES)));
            if (copies.keySet().stream().anyMatch(Files::exists)) continue;
            WritePlan plan = new WritePlan();
            copies.forEach(plan::put);
            writer.write(plan);
            return project.path(copy);
        }
    }

    private static boolean startWith(Set<Path> files, Path folder) {
        return files.stream().allMatch(file -> file.startsWith(folder));
    }

    private static Optional<OpenFile> character(Path file, List<Path> roots) {
        try {
            return Optional.of(OpenFile.open(file, () -> roots));
        } catch (InputException e) {
            return Optional.empty();
        }
    }
}
