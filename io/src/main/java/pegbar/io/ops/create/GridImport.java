package pegbar.io.ops.create;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.image.PngEncoder;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.GridEdits;
import pegbar.model.image.Page;

/** Makes a character of a bare image. */
public record GridImport(Path image, Page page, CellLayout cells) {
    /** Whether a file is a PNG. */
    public static boolean isImage(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".png");
    }

    /** The atlas that a game would load with an image, if it has one. */
    public static Optional<Path> atlasOf(Path image) {
        return Formats.endingsBesideImages().stream()
                .map(ending -> image.resolveSibling(Document.baseNameOf(image) + ending))
                .filter(Files::isRegularFile)
                .filter(GameFileSearch::mayDescribeImage)
                .findFirst();
    }

    /** Where the atlas of an image that has none will be saved. */
    public static Path newAtlasPath(Path image) {
        return image.resolveSibling(
                Document.baseNameOf(image) + Formats.sheetOutput().fileEnding());
    }

    /** An atlas with no frames, for an image that has none. Nothing is written. */
    public static Document newAtlas(Path image) {
        Path atlas = newAtlasPath(image);
        if (Files.exists(atlas)) {
            throw new InputException(ProblemCode.EXISTS, atlas, "it exists; open it, or rename it");
        }
        byte[] bytes = Formats.sheetOutput()
                .write(Atlas.EMPTY, String.valueOf(image.getFileName()))
                .getBytes(UTF_8);
        return Document.read(atlas, bytes);
    }

    /** Where the game keeps its list: under the assets folder above the image, or else under the image's own. */
    public Path suggestedFile() {
        return root(image).resolve("characters/characters.ron");
    }

    /** The image that the game will use: a copy with plain cells, if this one has gutters or oblong cells. */
    public Path sheet() {
        return cells.isPlain() ? image : image.resolveSibling(Document.baseNameOf(image) + "-grid.png");
    }

    public CharacterDef character(Path file) {
        CharacterDef blank = Document.blank(Formats.characterFormatWith(FormatTrait.GRID_CLIPS), file)
                .characters()
                .get(0);
        Path assets = assetsFolderOf(file);
        return GridEdits.withDefaultClips(
                        blank.withFields(Fields.withDefaults(blank.fields().known())), page, cells)
                .with(FieldRole.NAME, FieldValue.of(Document.baseNameOf(image)))
                .with(
                        FieldRole.SHEET,
                        FieldValue.of(SlashPaths.of(
                                assets.getRoot() != null && assets.getRoot().equals(sheet().getRoot())
                                        ? assets.relativize(sheet())
                                        : sheet())));
    }

    /** Writes the copy of the sheet if one is needed, and the list too unless it exists: that is never replaced. */
    public void write(Path file, PlanWriter writer) {
        if (cells.columns(page) == 0
                || cells.rows(page) == 0
                || !Limits.allowsImage(
                        (long) cells.columns(page) * cells.side(), (long) cells.rows(page) * cells.side())) {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    image,
                    "no sheet can be made of cells of that size; change the cell's width and height");
        }
        Map<Path, byte[]> files = new LinkedHashMap<>();
        if (!cells.isPlain()) {
            byte[] bytes = PngEncoder.encode(cells.toPlainCells(page));
            if (Files.exists(sheet()) && !Arrays.equals(bytes, Limits.read(sheet(), Limits.IMAGE_BYTES))) {
                throw new InputException(
                        ProblemCode.EXISTS, sheet(), "it exists, so nothing was written; rename or remove it");
            }
            files.put(sheet(), bytes);
        }
        if (!Files.exists(file)) {
            files.put(
                    file,
                    Document.blank(Formats.characterFormatWith(FormatTrait.GRID_CLIPS), file)
                            .with(character(file))
                            .bytes());
        } else if (!Document.read(file).format().has(FormatTrait.GRID_CLIPS)) {
            throw new InputException(
                    ProblemCode.EXISTS,
                    file,
                    "this is not a character list, so it was left alone; choose another name");
        }
        WritePlan plan = new WritePlan();
        files.forEach(plan::put);
        plan.skipUnchangedFiles();
        writer.write(plan);
    }

    /** The folder that the paths in a character list start from. */
    public static Path assetsFolderOf(Path list) {
        return root(list.getParent() != null && list.getParent().endsWith("characters") ? list.getParent() : list);
    }

    private static Path root(Path file) {
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .limit(4)
                .filter(above -> above.endsWith("assets"))
                .findFirst()
                .orElse(folder);
    }
}
