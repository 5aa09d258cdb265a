package pegbar.io.format.unity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.atlas.ImageCuts;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * The sprites that a {@code .meta} file cuts from its image.
 *
 * @param image the image's path from the file that was opened
 * @param namesById the names of the sprites, by the ids with which clips refer to them
 */
record UnitySheet(
        String image, List<Slice> slices, Map<String, String> namesById, double pixelsPerUnit, boolean pixelated)
        implements ImageCuts {
    /** The id of the first sprite of an image, unless the file gives another. */
    private static final long FIRST_ID = 21_300_000;

    /** The pivots that the values of {@code alignment} stand for. Any other value means that the pivot is given. */
    private static final List<Vec2> ALIGNMENTS = List.of(
            new Vec2(0.5, 0.5),
            new Vec2(0, 1),
            new Vec2(0.5, 1),
            new Vec2(1, 1),
            new Vec2(0, 0.5),
            new Vec2(1, 0.5),
            new Vec2(0, 0),
            new Vec2(0.5, 0),
            new Vec2(1, 0));

    /**
     * One sprite. Unity measures from the bottom left, with y pointing up.
     *
     * @param rect null for the whole image
     * @param pivot as fractions of the rectangle
     */
    record Slice(String name, @Nullable Rect rect, Vec2 pivot) {}

    static UnitySheet of(String image, YamlNode meta) {
        YamlNode importer = meta.get("TextureImporter");
        List<Slice> slices = new ArrayList<>();
        Map<String, String> names = new HashMap<>();
        if (importer.number("spriteMode", 0) == 2) {
            readSlices(importer, slices, names);
        } else {
            String name = image.substring(image.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
            slices.add(new Slice(name, null, pivot(importer, "spritePivot")));
            names.put(Long.toString(FIRST_ID), name);
        }
        double pixelsPerUnit = importer.number("spritePixelsToUnits", 100);
        return new UnitySheet(
                image,
                slices,
                names,
                pixelsPerUnit > 0 ? pixelsPerUnit : 100,
                importer.get("textureSettings").number("filterMode", 1) == 0);
    }

    private static void readSlices(YamlNode importer, List<Slice> slices, Map<String, String> names) {
        Map<String, String> tables = idsByName(importer);
        Set<String> taken = new HashSet<>();
        for (YamlNode sprite : importer.get("spriteSheet").get("sprites").items()) {
            String written = sprite.get("name").text();
            String name = written;
            while (!taken.add(name)) name += " (" + slices.size() + ")";
            String id = sprite.get("internalID").text();
            if (id.isEmpty() || id.equals("0")) {
                id = tables.getOrDefault(written, Long.toString(FIRST_ID + 2L * slices.size()));
            }
            names.putIfAbsent(id, name);
            YamlNode rect = sprite.get("rect");
            slices.add(new Slice(
                    name,
                    new Rect(
                            rect.number("x", 0),
                            rect.number("y", 0),
                            rect.number("width", 0),
                            rect.number("height", 0)),
                    pivot(sprite, "pivot")));
        }
    }

    /** Each generation of Unity keeps the ids in another table. */
    private static Map<String, String> idsByName(YamlNode importer) {
        Map<String, String> ids = new HashMap<>();
        importer.get("fileIDToRecycleName").members().forEach((id, name) -> ids.put(name.text(), id));
        importer.get("internalIDToNameTable")
                .items()
                .forEach(row -> ids.put(
                        row.get("second").text(), row.get("first").get("213").text()));
        importer.get("spriteSheet").get("nameFileIdTable").members().forEach((name, id) -> ids.put(name, id.text()));
        return ids;
    }

    private static Vec2 pivot(YamlNode owner, String key) {
        int alignment = (int) owner.number("alignment", 0);
        return alignment >= 0 && alignment < ALIGNMENTS.size()
                ? ALIGNMENTS.get(alignment)
                : new Vec2(owner.get(key).number("x", 0.5), owner.get(key).number("y", 0.5));
    }

    @Override
    public List<Frame> frames(IntRect bounds) {
        List<Frame> frames = new ArrayList<>();
        for (Slice slice : slices) {
            Rect up = Objects.requireNonNullElse(slice.rect(), new Rect(0, 0, bounds.width(), bounds.height()));
            Rect rect = new Rect(up.x(), bounds.height() - up.y() - up.height(), up.width(), up.height());
            Vec2 pivot =
                    new Vec2(slice.pivot().x() * up.width(), (1 - slice.pivot().y()) * up.height());
            frames.add(new Frame(frames.size(), slice.name(), 0, rect, false, null)
                    .with(FrameAttributes.NONE.withPivot(pivot)));
        }
        return frames;
    }
}
