package pegbar.io.ops.convert;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.IconLoader;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.field.FieldRole;
import pegbar.model.image.Page;

/** A character's health icon on the disk, which a conversion brings along under the name that the other engine looks for. */
public final class HealthIcon {
    /** The width at which the games show a cell. */
    private static final int CELL = 150;

    private final EngineLayout engine;
    private final Path image;

    private HealthIcon(EngineLayout engine, Path image) {
        this.engine = engine;
        this.image = image;
    }

    /** Finds the icon that a character's own game would show. It is also looked for near the character's sheets. */
    public static Optional<HealthIcon> find(
            Path file, Document document, CharacterDef character, CharacterSheets sheets) {
        FileCache cache = new FileCache(List::of);
        return document.format()
                .layout()
                .filter(any -> character.fields().has(FieldRole.ICON))
                .flatMap(engine -> Stream.concat(
                                Stream.of(file), sheets.files().stream().limit(1))
                        .flatMap(near ->
                                SheetLoader.findUnderImages(
                                        near, engine.iconImages(IconLoader.nameOf(character)), cache)
                                        .stream())
                        .findFirst()
                        .map(image -> new HealthIcon(engine, image)));
    }

    /** Adds the icon to the plan of a conversion. Returns the converted character, changed if the icon needs that. */
    CharacterDef bring(CharacterDef converted, EngineLayout target, Path mod, WritePlan plan, ConversionLosses losses) {
        String name = IconLoader.nameOf(converted);
        if (!Stream.of(name.split("/", -1))
                .allMatch(part -> SafeFileNames.sanitise(part).equals(part))) {
            losses.add("the health icon is left behind, because its name cannot be a file's", name);
            return converted;
        }
        Path images = mod.resolve("images");
        Optional<Path> description = engine.iconDescription(image).filter(Files::isRegularFile);
        try {
            if (engine.equals(target) && description.isPresent()) {
                Path copy = images.resolve(target.iconImages(name).stream()
                        .filter(path -> target.iconDescription(Path.of(path)).isPresent())
                        .findFirst()
                        .orElseThrow());
                put(copy, ImageFile.of(image).readAsPng(), plan, losses);
                put(
                        target.iconDescription(copy).orElseThrow(),
                        Limits.read(description.get(), Limits.TEXT_BYTES),
                        plan,
                        losses);
                return converted;
            }
            // An atlas with the image's name means that the image is a sheet of frames, and not a row of cells.
            if (description.isPresent() && Files.exists(image.resolveSibling(Document.baseNameOf(image) + ".xml"))) {
                losses.add("an animated health icon cannot be converted, and is left behind", name);
                return converted;
            }
            if (description.isPresent()) losses.add("the settings of the health icon are left behind", name);
            put(images.resolve(target.newIconImage(name)), pngFor(target, name, losses), plan, losses);
            return engine.equals(target) ? converted : target.withFullSizeIcon(converted);
        } catch (InputException e) {
            losses.add("the health icon cannot be read, and is left behind", name);
            return converted;
        }
    }

    /** Other characters of the mod may show an icon that is already there, so it is never replaced. */
    private static void put(Path file, byte[] bytes, WritePlan plan, ConversionLosses losses) {
        Path existing = new FileCache(List::of).spelling(file);
        if (Files.exists(existing) && !Arrays.equals(bytes, Limits.read(existing, Limits.IMAGE_BYTES))) {
            losses.add(
                    "the mod has another health icon of this name, which is kept", String.valueOf(file.getFileName()));
        } else {
            plan.put(file, bytes);
        }
    }

    private byte[] pngFor(EngineLayout target, String name, ConversionLosses losses) {
        ImageFile icon = ImageFile.of(image);
        int cells = Math.max(1, (int) Math.round((double) icon.width() / icon.height()));
        boolean hasUsualCells =
                icon.height() >= CELL && icon.width() / cells >= CELL && icon.width() / cells < CELL + 5;
        boolean showsTheSame =
                switch (target.iconCells()) {
                    case SCALED -> true;
                    case OWN_SIZE -> engine.iconCells() == EngineLayout.IconCells.OWN_SIZE;
                    case FIXED -> engine.equals(target);
                };
        if (showsTheSame || hasUsualCells) return icon.readAsPng();
        losses.add("the health icon is resized to cells of " + CELL + " pixels", name);
        Page old = icon.decode(page -> {}, () -> {});
        int width = cells * CELL;
        int[] pixels = new int[width * CELL];
        Arrays.setAll(
                pixels,
                i -> old.pixel((int) ((i % width + 0.5) * old.width() / width), (int)
                        ((Math.floorDiv(i, width) + 0.5) * old.height() / CELL)));
        return PngEncoder.encode(Page.of(width, CELL, pixels));
    }
}
