package pegbar.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.compare.SuspectFrame.Kind;
import pegbar.model.compare.SuspectFrameFinder;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/** How well suspects are found. Each clip is checked as it is, and then with one seeded fault of each kind. */
final class SuspectBench {
    private static final int MARGIN = 6;
    private static final int FIRST_SEEDED_PAGE = 10_000;
    private static final int FEWEST_FRAMES = 4;
    private static final boolean LIST = Boolean.getBoolean("pegbar.list");

    /** The counts for one kind of fault. */
    private static final class Score {
        int seeded;
        int found;
        int marks;
    }

    private final Map<Kind, Score> scores = new EnumMap<>(Kind.class);
    private final Map<Integer, Page> seededPages = new HashMap<>();
    private int nextPage = FIRST_SEEDED_PAGE;
    private int characters;
    private int frames;
    private int markedFrames;

    static void run() throws IOException {
        SuspectBench bench = new SuspectBench();
        for (Path path : BenchCharacters.files()) {
            try {
                bench.measure(OpenFile.open(path, List::of), PackRequest.decoder());
            } catch (InputException e) {
                InterleavedTimer.print("not measured: %s", e.getMessage());
            }
        }
        bench.report();
    }

    void measure(OpenFile file, Function<ImageFile, Page> images) {
        for (CharacterDef character : file.document().characters()) {
            PlayableCharacter playable = file.playableOnLikelySide(character);
            CharacterSheets sheets = file.sheets(character);
            Function<Frame, Page> pages = frame ->
                    Optional.ofNullable(seededPages.get(frame.page())).orElseGet(() -> sheets.pixels(frame, images));
            CharacterPixels pixels = new CharacterPixels(playable, pages.andThen(Optional::of));
            SuspectFrameFinder finder = new SuspectFrameFinder(pixels);
            for (Clip clip : character.clips()) {
                List<Pose> poses = playable.poses(clip);
                if (poses.isEmpty() || !poses.stream().allMatch(pose -> sheets.canDraw(pose.frame()))) continue;
                String name = file.path().getFileName() + " " + clip.name();
                boolean loops = playable.timeline(clip).loops();
                List<SuspectFrame> marks = finder.findIn(poses, loops);
                countMarks(name, poses, marks);
                if (poses.size() < FEWEST_FRAMES
                        || sheets.atlas().isComposed()
                        || poses.stream()
                                .anyMatch(pose -> pixels.displayedFrame(pose).isBlank())) {
                    continue;
                }
                // Each clip has its own seed, so that its faults do not depend on the other clips.
                Random random = new Random(new Random(Long.getLong("pegbar.seed", 8) + name.hashCode()).nextLong());
                for (Kind kind : Kind.values()) {
                    int at = kind == Kind.SEAM ? poses.size() - 1 : 1 + random.nextInt(poses.size() - 2);
                    Random own = new Random(random.nextLong());
                    if (has(marks, kind, at) || (kind == Kind.SEAM && !loops)) continue;
                    boolean found = has(finder.findIn(seed(kind, at, poses, pages, own), loops), kind, at);
                    score(kind).seeded++;
                    score(kind).found += found ? 1 : 0;
                    if (LIST && !found) InterleavedTimer.print("missed: %s %s %d", name, kind, at);
                }
                seededPages.clear();
            }
            characters++;
        }
    }

    private Score score(Kind kind) {
        return scores.computeIfAbsent(kind, none -> new Score());
    }

    private static boolean has(List<SuspectFrame> suspects, Kind kind, int frame) {
        return suspects.stream().anyMatch(suspect -> suspect.kind() == kind && suspect.frame() == frame);
    }

    private void countMarks(String name, List<Pose> poses, List<SuspectFrame> marks) {
        frames += poses.size();
        markedFrames += (int) marks.stream().map(SuspectFrame::frame).distinct().count();
        for (SuspectFrame mark : marks) {
            score(mark.kind()).marks++;
            if (LIST) InterleavedTimer.print("marked: %s %s %d, %s", name, mark.kind(), mark.frame(), mark.message());
        }
    }

    void report() {
        scores.forEach((kind, score) -> InterleavedTimer.print(
                "%-16s %d of %d seeded faults found; %d marks on unchanged art",
                kind.code(), score.found, score.seeded, score.marks));
        Collection<Score> all = scores.values();
        int found = all.stream().mapToInt(score -> score.found).sum();
        int seeded = all.stream().mapToInt(score -> score.seeded).sum();
        InterleavedTimer.print(
                "%d characters: %d of %d found, %.1f%%; %d of %d unchanged frames marked, %.2f%%",
                characters, found, seeded, 100.0 * found / seeded, markedFrames, frames, 100.0 * markedFrames / frames);
    }

    /** Returns a copy of a clip that has one fault. */
    private List<Pose> seed(Kind kind, int at, List<Pose> original, Function<Frame, Page> pages, Random random) {
        List<Pose> poses = new ArrayList<>(original);
        Pose pose = poses.get(at);
        double texel = Math.abs(pose.matrix().m11());
        if (kind == Kind.JUMP) {
            Vec2 axis = random.nextBoolean() ? new Vec2(1, 0) : new Vec2(0, 1);
            poses.set(at, pose.moved(axis.times(texel * (1 + random.nextInt(4)) * (random.nextBoolean() ? 1 : -1))));
        } else if (kind == Kind.SEAM) {
            double drift = Math.max(texel, pose.drawnBounds().width() / 200);
            IntStream.range(0, poses.size())
                    .forEach(i -> poses.set(i, original.get(i).moved(new Vec2(i * drift, 0))));
        } else {
            Sprite sprite = pose.frame().sprite(pages.apply(pose.frame()));
            poses.set(at, new Pose(damage(kind, sprite, random), pose.matrix()));
        }
        return poses;
    }

    /** Copies a picture to a page of its own, with a margin inside its rectangle and another outside, and damages it. */
    private Frame damage(Kind kind, Sprite sprite, Random random) {
        Rect drawn = sprite.drawn();
        int width = (int) drawn.width() + 4 * MARGIN;
        int height = (int) drawn.height() + 4 * MARGIN;
        int[] pixels = new int[width * height];
        for (int y = 0; y < drawn.height() && kind != Kind.BLANK; y++) {
            for (int x = 0; x < drawn.width(); x++) {
                pixels[(y + 2 * MARGIN) * width + x + 2 * MARGIN] =
                        sprite.colourAt(new Vec2(drawn.x() + x + 0.5, drawn.y() + y + 0.5));
            }
        }
        double kept = height - 2 * MARGIN;
        if (kind == Kind.CUT) {
            kept = MARGIN + Math.floor(drawn.height() * (0.7 + 0.2 * random.nextDouble()));
        } else if (kind == Kind.STRAY) {
            IntStream.generate(() -> (MARGIN + random.nextInt(height - 2 * MARGIN)) * width
                            + MARGIN
                            + random.nextInt(width - 2 * MARGIN))
                    .filter(i -> pixels[i] >>> 24 == 0)
                    .limit(1)
                    .forEach(i -> pixels[i] = Argb.BLACK);
        } else if (kind == Kind.BLEED) {
            int top = MARGIN + random.nextInt(height - 3 * MARGIN);
            for (int y = top; y < top + MARGIN; y++) Arrays.fill(pixels, y * width, y * width + MARGIN + 2, 0xFF3060C0);
        }
        seededPages.put(++nextPage, Page.of(width, height, pixels));
        return new Frame(
                0,
                "seeded",
                nextPage,
                new Rect(MARGIN, MARGIN, width - 2 * MARGIN, kept),
                false,
                new Rect(MARGIN - drawn.x(), MARGIN - drawn.y(), sprite.boxWidth(), sprite.boxHeight()));
    }
}
