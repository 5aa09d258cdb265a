package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.review.DiffJob;
import pegbar.io.review.OlderVersion;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.compare.SuspectFrameFinder;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

/** How long a comparison takes, and how well suspects are found. */
final class ReviewBench {
    private static final int MARGIN = 6;
    private static final int SEEDED = 9999;

    private ReviewBench() {}

    static void diff() throws IOException {
        Path base = TestRequirements.corpus("funkin-psych/base");
        Path folder = Files.createTempDirectory("pegbar-diff");
        OpenFile bf = Fixtures.open(base.resolve("characters/bf.json"));
        List<Path> copies = List.of(folder.resolve("a/characters/bf.json"), folder.resolve("b/characters/bf.json"));
        for (Path file : Stream.concat(Stream.of(bf.path()), bf.sheets(bf.character(null)).files().stream())
                .toList()) {
            for (String side : List.of("a", "b")) {
                AtomicWriter.PLAIN.write(
                        folder.resolve(side).resolve(FileCache.realPath(base).relativize(FileCache.realPath(file))),
                        Files.readAllBytes(file));
            }
        }
        double[] ms = InterleavedTimer.medians(
                21,
                1,
                () -> Parallel.map(2, Progress.NONE, i -> {
                    OpenFile file = Fixtures.open(copies.get(i));
                    return file.sheets(file.character(null)).images().stream()
                            .map(PackRequest.decoder())
                            .toList();
                }),
                () -> {
                    if (DiffJob.run(
                                            OlderVersion.of(copies.get(0), copies.get(1), List.of()),
                                            List.of(),
                                            PackRequest.decoder(),
                                            Progress.NONE)
                                    .changeCount()
                            > 0) {
                        throw new IllegalStateException("the copies differ");
                    }
                });
        InterleavedTimer.print(
                "opening both side by side %.0f ms; opening and comparing %.0f ms: %.2f x; target 1.5 x",
                ms[0], ms[1], ms[1] / ms[0]);
    }

    /** Each clip of each corpus character is looked at as it is, and then with one fault of each kind. */
    static void suspects() {
        Map<SuspectFrame.Kind, int[]> scores = new EnumMap<>(SuspectFrame.Kind.class);
        Stream.of(SuspectFrame.Kind.values()).forEach(kind -> scores.put(kind, new int[3]));
        int[] clean = new int[2];
        Random random = new Random(Long.getLong("pegbar.seed", 8));
        for (String folder : List.of("funkin-psych", "funkin-vslice", "funkin-codename", "bevy-ron")) {
            for (Path path : TestRequirements.corpusFiles(folder, ".json", ".ron", ".xml")) {
                if (path.toString().contains("images")) continue;
                OpenFile file = Fixtures.open(path);
                Function<ImageFile, Page> pages = PackRequest.decoder();
                for (CharacterDef character : file.document().characters()) {
                    PlayableCharacter playable = file.playableOnLikelySide(character);
                    CharacterSheets sheets = file.sheets(character);
                    SuspectFrameFinder finder = new SuspectFrameFinder(sheets.characterPixels(playable, pages));
                    for (Clip clip : character.clips()) {
                        List<Pose> poses = playable.poses(clip);
                        if (poses.isEmpty() || !poses.stream().allMatch(pose -> sheets.canDraw(pose.frame()))) continue;
                        List<SuspectFrame> alarms =
                                finder.findIn(poses, playable.timeline(clip).loops());
                        clean[0] += poses.size();
                        clean[1] += (int) alarms.stream()
                                .map(SuspectFrame::frame)
                                .distinct()
                                .count();
                        alarms.forEach(alarm -> scores.get(alarm.kind())[2]++);
                        if (Boolean.getBoolean("pegbar.list")) {
                            alarms.forEach(alarm ->
                                    InterleavedTimer.print("%s %s %s", path.getFileName(), clip.name(), alarm));
                        }
                        if (poses.size() < 4
                                || sheets.atlas().isComposed()
                                || poses.stream().anyMatch(pose -> pose.frame().isBlank())) {
                            continue;
                        }
                        scores.forEach((kind, score) -> {
                            int at = kind == SuspectFrame.Kind.SEAM
                                    ? poses.size() - 1
                                    : 1 + random.nextInt(poses.size() - 2);
                            if (alarms.stream().anyMatch(alarm -> alarm.kind() == kind && alarm.frame() == at)
                                    || (kind == SuspectFrame.Kind.SEAM
                                            && !playable.timeline(clip).loops())) {
                                return;
                            }
                            score[0]++;
                            if (finds(kind, at, playable, poses, frame -> sheets.pixels(frame, pages), random)) {
                                score[1]++;
                            }
                        });
                    }
                }
            }
        }
        scores.forEach((kind, score) -> InterleavedTimer.print(
                "%-16s %d of %d seeded faults found; %d alarms on untouched art",
                kind.code(), score[1], score[0], score[2]));
        InterleavedTimer.print(
                "%.1f%% found; %d of %d untouched frames marked, %.2f%%",
                100.0
                        * scores.values().stream().mapToInt(score -> score[1]).sum()
                        / scores.values().stream().mapToInt(score -> score[0]).sum(),
                clean[1],
                clean[0],
                100.0 * clean[1] / clean[0]);
    }

    private static boolean finds(
            SuspectFrame.Kind kind,
            int at,
            PlayableCharacter playable,
            List<Pose> original,
            Function<Frame, Page> pages,
            Random random) {
        List<Pose> poses = new ArrayList<>(original);
        Pose pose = poses.get(at);
        double texel = Math.abs(pose.matrix().m11());
        Sprite sprite = pose.frame().sprite(pages.apply(pose.frame()));
        Rect drawn = sprite.drawn();
        int width = (int) drawn.width() + 4 * MARGIN;
        int height = (int) drawn.height() + 4 * MARGIN;
        int[] pixels = new int[width * height];
        Arrays.setAll(
                pixels,
                i -> sprite.colourAt(new Vec2(
                        drawn.x() + i % width - 2 * MARGIN + 0.5,
                        drawn.y() + Math.floorDiv(i, width) - 2 * MARGIN + 0.5)));
        Rect rect = new Rect(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN);
        switch (kind) {
            case JUMP ->
                poses.set(
                        at,
                        pose.moved((random.nextBoolean() ? new Vec2(1, 0) : new Vec2(0, 1))
                                .times(texel * (1 + random.nextInt(4)) * (random.nextBoolean() ? 1 : -1))));
            case SEAM ->
                IntStream.range(0, poses.size())
                        .forEach(i -> poses.set(
                                i,
                                poses.get(i)
                                        .moved(new Vec2(
                                                i
                                                        * Math.max(
                                                                texel,
                                                                pose.drawnBounds()
                                                                                .width()
                                                                        / 200),
                                                0))));
            case BLANK -> Arrays.fill(pixels, 0);
            case CUT ->
                rect = new Rect(
                        MARGIN,
                        MARGIN,
                        rect.width(),
                        MARGIN + Math.floor(drawn.height() * (0.7 + 0.2 * random.nextDouble())));
            case STRAY -> {
                List<Integer> clear = IntStream.generate(() -> (MARGIN + random.nextInt(height - 2 * MARGIN)) * width
                                + MARGIN
                                + random.nextInt(width - 2 * MARGIN))
                        .limit(1000)
                        .filter(i -> pixels[i] >>> 24 == 0)
                        .boxed()
                        .toList();
                pixels[clear.get(0)] = Argb.BLACK;
            }
            default -> {
                int top = MARGIN + random.nextInt(height - 3 * MARGIN);
                for (int i = 0; i < MARGIN * (MARGIN + 2); i++) {
                    pixels[(top + i % MARGIN) * width + i / MARGIN] = 0xFF3060C0;
                }
            }
        }
        if (kind != SuspectFrame.Kind.JUMP && kind != SuspectFrame.Kind.SEAM) {
            poses.set(
                    at,
                    new Pose(
                            new Frame(
                                    0,
                                    "seeded",
                                    SEEDED,
                                    rect,
                                    false,
                                    new Rect(
                                            MARGIN - drawn.x(),
                                            MARGIN - drawn.y(),
                                            sprite.boxWidth(),
                                            sprite.boxHeight())),
                            pose.matrix()));
        }
        CharacterPixels characterPixels = new CharacterPixels(
                playable,
                frame -> Optional.of(frame.page() == SEEDED ? Page.of(width, height, pixels) : pages.apply(frame)));
        return new SuspectFrameFinder(characterPixels)
                .findIn(poses, kind == SuspectFrame.Kind.SEAM).stream()
                        .anyMatch(suspect -> suspect.kind() == kind && suspect.frame() == at);
    }
}
