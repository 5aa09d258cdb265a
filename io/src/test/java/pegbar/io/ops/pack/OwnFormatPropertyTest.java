package pegbar.io.ops.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.image.Argb;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/**
 * Packing an atlas to its own format changes its rectangles and image names, and nothing else. The atlases are written
 * here as text, and compared as text with the geometry taken out.
 */
class OwnFormatPropertyTest {
    private static final int CELL = 8;
    private static final int MOST_FRAMES = 6;
    private static final List<String> NAMES = List.of("tile_0%d", "run/%d.png", "Idle (%d)", "é %d x", "a_%d");

    /** The kinds of atlas, each with the ending of its file. */
    private enum Kind {
        SPARROW(".xml"),
        HASH(".json"),
        ARRAY(".json"),
        PHASER(".json"),
        PIXI(".json"),
        ASEPRITE_HASH(".json"),
        ASEPRITE_ARRAY(".json"),
        GDX_OLD(".atlas"),
        GDX_NEW(".pack"),
        PACKER(".txt");

        private final String ending;

        Kind(String ending) {
            this.ending = ending;
        }
    }

    @TempDir
    Path folder;

    @Test
    void onlyGeometryChangesOntoItselfToAnotherNameAndInTheWindow() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            Kind kind = Kind.values()[seed % Kind.values().length];
            // Packer text is not a format to pack to, so only the window repacks it.
            int way = kind == Kind.PACKER ? 2 : seed / Kind.values().length % 3;
            Path source = folder.resolve(seed + "/s" + kind.ending);
            String before = write(kind, source, random);
            List<List<Integer>> pictures = TestImages.frames(source);
            PackRequest request = PackRequest.of(options(256, random), List::of);
            Path out = way == 1 ? source.resolveSibling("other/o" + kind.ending) : source;
            if (way == 2) {
                Document packed = RepackEdit.of(Fixtures.open(source), request, Progress.NONE)
                        .change()
                        .documents()
                        .values()
                        .iterator()
                        .next();
                for (ImageFile image : packed.unsavedImages()) Files.write(image.path(), image.read());
                Files.write(source, packed.bytes());
            } else {
                pack(source, request, out);
            }
            String context = "seed " + seed + ", " + kind;
            assertEquals(
                    withoutGeometry(kind, before, way == 1),
                    withoutGeometry(kind, Files.readString(out), way == 1),
                    context);
            assertEquals(pictures, TestImages.frames(out), context);
        }
    }

    @Test
    void everyPageOfAnOverflowKeepsTheUnknownFields() throws IOException {
        for (int seed = 0; seed < 14; seed++) {
            Random random = new Random(seed);
            Kind kind = List.of(Kind.SPARROW, Kind.HASH, Kind.ARRAY, Kind.PHASER, Kind.PIXI, Kind.GDX_OLD, Kind.GDX_NEW)
                    .get(seed % 7);
            Path source = folder.resolve(seed + "/s" + kind.ending);
            String before = write(kind, source, random);
            if (kind == Kind.PIXI) {
                // A page holds one frame here, and PixiJS needs each animation on one page.
                before = before.replaceFirst("(\"go\": \\[(\"[^\"]*\")), \"[^\"]*\"", "$1, $2");
                Files.writeString(source, before);
            }
            List<List<Integer>> pictures = TestImages.frames(source);
            PackOptions tight = new PackOptions(CELL, 0, 0, 0, false, false, false, false, 1);
            PackPlan plan = pack(source, PackRequest.of(tight, List::of), source.resolveSibling("o" + kind.ending));
            assertEquals(pictures.size(), plan.pages());
            List<Path> files = plan.outputs().files().stream()
                    .filter(file -> file.toString().endsWith(kind.ending))
                    .toList();
            List<List<Integer>> after = new ArrayList<>();
            StringBuilder all = new StringBuilder();
            for (Path file : files) {
                if (kind == Kind.SPARROW || file.equals(plan.file())) after.addAll(TestImages.frames(file));
                all.append(Files.readString(file));
            }
            assertEquals(pictures, after, "seed " + seed);
            assertEquals(plan.pages(), all.toString().split("onPage", -1).length - 1, all.toString());
            for (String field : before.split("[^\\w]+", -1)) {
                assertTrue(!field.startsWith("x_") || all.indexOf(field) >= 0, field);
            }
            if (kind == Kind.SPARROW) continue;
            Path again = pack(
                            plan.file(),
                            PackRequest.of(PackOptions.DEFAULT, List::of),
                            source.resolveSibling("p" + kind.ending))
                    .file();
            assertEquals(
                    withoutGeometry(kind, before, true),
                    withoutGeometry(kind, Files.readString(again), true),
                    "seed " + seed);
        }
    }

    private static PackOptions options(int size, Random random) {
        return new PackOptions(
                size,
                random.nextInt(3),
                random.nextInt(2),
                0,
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                1);
    }

    private static PackPlan pack(Path source, PackRequest request, Path out) {
        List<OpenFile> files = List.of(Fixtures.open(source));
        PackPlan plan = PackJob.plan(
                files, List.of(), request, PackJob.defaultFormat(files, out).orElseThrow(), out, Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), true, Progress.NONE);
        return plan;
    }

    private static String withoutGeometry(Kind kind, String text, boolean renamed) throws IOException {
        String rest = renamed ? text.replaceAll("(?m)(^|\")(tex|[sop])(-\\d)?\\.png", "$1IMAGE") : text;
        return switch (kind) {
            case SPARROW -> rest.replaceAll(" (x|y|width|height|rotated|frame\\w+)=\"[^\"]*\"", "");
            case PACKER -> rest.replaceAll("= .*", "");
            case GDX_OLD, GDX_NEW ->
                rest.replaceAll("(?m)^ *(size|xy|bounds|orig|offsets?):.*", "$1")
                        .replaceAll("(?m)^ *(offsets|rotate:.*)\n", "");
            default ->
                new ObjectMapper()
                        .readTree(rest.getBytes(UTF_8))
                        .toString()
                        .replaceAll("\"(frame|spriteSourceSize|size)\":\\{[^}]*}|\"(rotated|trimmed)\":\\w+", "");
        };
    }

    /** Writes a random atlas and its images. Formats that can have two pages get two, with different settings. */
    private static String write(Kind kind, Path file, Random random) throws IOException {
        int count = 2 + random.nextInt(MOST_FRAMES - 1);
        String pattern = NAMES.get(random.nextInt(NAMES.size()));
        IntFunction<String> name = pattern::formatted;
        boolean pma = random.nextBoolean() && kind == Kind.GDX_NEW;
        String image = kind == Kind.SPARROW || kind == Kind.PACKER ? "s.png" : "tex.png";
        for (String page : List.of(image, "tex-2.png")) {
            int width = CELL * count;
            int[] pixels = IntStream.range(0, width * CELL)
                    .map(i -> i % CELL == 0 || i / width < 2 ? 0 : random.nextInt() | 0x40000000)
                    .map(pixel -> pma ? Argb.premultiply(pixel) : pixel)
                    .toArray();
            TestImages.png(requireNonNull(file.getParent()).resolve(page), width, CELL, pixels);
        }
        String text =
                switch (kind) {
                    case SPARROW ->
                        "<?xml version='1.0'?>\n<!-- note -->\n<TextureAtlas imagePath='s.png' onPage='1' "
                                + key(random) + "='a &amp; b'>\n"
                                + each(
                                        0,
                                        count,
                                        "",
                                        i ->
                                                "  <SubTexture name='%s' x='%d' y='0' width='8' height='8' pivotX='1.5' pivotY='2' %s='v'/>\n"
                                                        .formatted(name.apply(i), i * CELL, key(random)))
                                + "  <" + key(random) + " a='1'/>\n</TextureAtlas>\n";
                    case PACKER -> each(0, count, "\n", i -> name.apply(i) + " = " + i * CELL + " 0 8 8");
                    case GDX_OLD, GDX_NEW -> gdx(kind == Kind.GDX_OLD, pma, count, name, random);
                    default -> json(kind, count, name, random);
                };
        return Files.readString(Fixtures.write(file, text.replace('\'', '"')));
    }

    private static String gdx(boolean old, boolean pma, int count, IntFunction<String> name, Random random) {
        IntFunction<String> region = i -> {
            int index = random.nextBoolean() ? -1 : i;
            return name.apply(i)
                    + (old
                            ? "\n  rotate: false\n  xy: %d, 0\n  size: 8, 8\n  orig: 8, 8\n  offset: 0, 0\n  index: %d\n  %s: 1, 2\n"
                                    .formatted(i * CELL, index, key(random))
                            : "\n%sbounds: %d, 0, 8, 8\n%s: 3\n"
                                    .formatted(index < 0 ? "" : "index: " + index + "\n", i * CELL, key(random)));
        };
        String page = "%s\nsize: " + count * CELL + ", 8\nformat: RGBA4444\nfilter: %s\nrepeat: x\nonPage: 1\n"
                + (pma ? "pma: true\n" : "");
        return (old ? "\n" : "") + page.formatted("tex.png", "MipMapLinearLinear, Linear") + each(0, 1, "", region)
                + "\n" + page.formatted("tex-2.png", "Nearest, Nearest") + each(1, count, "", region);
    }

    private static String json(Kind kind, int count, IntFunction<String> name, Random random) {
        boolean array = kind == Kind.ARRAY || kind == Kind.PHASER || kind == Kind.ASEPRITE_ARRAY;
        boolean aseprite = kind == Kind.ASEPRITE_ARRAY || kind == Kind.ASEPRITE_HASH;
        IntFunction<String> frame = i -> (array ? "{'filename': '%s', " : "'%s': {").formatted(name.apply(i))
                + "'frame': {'x': " + i * CELL + ", 'y': 0, 'w': 8, 'h': 8}, 'rotated': false, 'trimmed': false,"
                + " 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': {'w': 8, 'h': 8}, "
                + (aseprite ? "'duration': " + (1 + random.nextInt(500)) : "'pivot': {'x': 0.25, 'y': 1}") + ", "
                + field(random) + "}";
        String page = "'format': 'RGBA4444', 'size': {'w': " + count * CELL + ", 'h': 8}, 'scale': 0.5, 'onPage': ";
        if (kind == Kind.PHASER) {
            return "{" + field(random) + ", 'textures': [{'image': 'tex.png', " + page + "1, 'frames': ["
                    + frame.apply(0)
                    + "]},\n{'image': 'tex-2.png', " + page + "2, 'frames': [" + each(1, count, ",\n", frame)
                    + "]}], 'meta': {'app': 'mine', " + field(random) + "}}";
        }
        String asepriteMeta =
                ", 'frameTags': [{'name': 'go', 'from': 0, 'to': 1, 'direction': 'pingpong', 'repeat': '3', "
                        + field(random)
                        + "}], 'layers': [{'name': 'L', 'cels': [{'frame': 1, " + field(random)
                        + "}]}], 'slices': [{'name': 'hit', " + field(random)
                        + ", 'keys': [{'frame': 0, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}, " + field(random)
                        + "}]}]";
        return "{" + field(random) + ", 'frames': " + (array ? "[" : "{") + each(0, count, ",\n", frame)
                + (array ? "]" : "}")
                + (kind == Kind.PIXI
                        ? ", 'animations': {'go': ['" + name.apply(0) + "', '" + name.apply(1) + "']}"
                        : "")
                + ", 'meta': {'app': '" + (aseprite ? "aseprite" : "mine") + "', 'image': 'tex.png', " + page + "1, "
                + field(random)
                + (aseprite ? asepriteMeta : "") + "}}";
    }

    private static String each(int from, int to, String separator, IntFunction<String> item) {
        return IntStream.range(from, to).mapToObj(item).collect(Collectors.joining(separator));
    }

    private static String key(Random random) {
        return "x_" + random.nextInt(1_000_000);
    }

    private static String field(Random random) {
        List<String> values = List.of("null", "true", "-1.5", "'é text'", "[1, {'a': []}]", "{'b': {'c': 2}}");
        return "'" + key(random) + "': " + values.get(random.nextInt(values.size()));
    }
}
