package pegbar.io.catalogue;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.stage.OpenStage;
import pegbar.io.store.CacheStore;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.raster.Thumbnail;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageMoment;
import pegbar.model.stage.StagePicture;

/**
 * The small picture of a character or an atlas: its resting clip, or one frame of that clip.
 *
 * @param frames none if the file has nothing that can be drawn
 */
public record CardPicture(List<CardFrame> frames) {
    public static final CardPicture NONE = new CardPicture(List.of());

    /** A longer clip is shown with some of its frames left out. */
    private static final int MAX_FRAMES = 48;

    /**
     * What to draw.
     *
     * @param width in pixels, like the height
     * @param animated whether to draw the whole clip
     */
    public record Request(GameListing.Entry entry, int width, int height, boolean animated) {
        /** The key in the cache. Change the number when pictures are drawn or stored differently. */
        public String key() {
            return "picture 1 " + entry.pictureKey() + " " + width + " " + height + " " + animated;
        }
    }

    /**
     * One frame of a picture.
     *
     * @param pixels premultiplied, row by row
     * @param endTicks the time from the start of the clip at which the next frame replaces this one
     */
    @SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
    public record CardFrame(int[] pixels, long endTicks) {}

    /** Reads the file of a request, and draws its picture. A stage is shown as the game first shows it. */
    public static CardPicture drawEntry(
            Request request, Supplier<List<Path>> roots, Function<ImageFile, Page> decoder) {
        Path file = request.entry.file();
        if (request.entry.hasClips()) return draw(request, OpenFile.open(file, roots), decoder);
        if (request.entry.kind() != CatalogueItem.Kind.STAGE) return NONE;
        OpenStage stage = OpenStage.open(file, new FileCache(roots));
        StageCamera camera = StageCamera.opening(stage.stage(), List.of());
        StagePicture picture = stage.picture(new StageMoment(camera, 0, List.of()), decoder.andThen(Optional::of));
        if (picture.layers().isEmpty()) return NONE;
        int[] pixels = Thumbnail.of(picture.inWorld(), camera.visibleArea(), request.width, request.height, true);
        return new CardPicture(List.of(new CardFrame(pixels, 0)));
    }

    /** Draws a file's picture. The still picture and the animation show the same area, so one can replace the other. */
    public static CardPicture draw(Request request, OpenFile file, Function<ImageFile, Page> decoder) {
        List<CharacterDef> namedFirst = file.document().characters().stream()
                .sorted(Comparator.comparing(character -> !character.name().equals(request.entry.name())))
                .toList();
        for (CharacterDef character : namedFirst) {
            PlayableCharacter playable = file.playableOnLikelySide(character);
            CharacterSheets sheets = file.sheets(character);
            Optional<Clip> clip = Stream.concat(playable.referenceClip().stream(), character.clips().stream())
                    .filter(one -> playable.poses(one).stream().anyMatch(pose -> canDraw(pose, sheets)))
                    .findFirst();
            if (clip.isPresent()) {
                return draw(request, playable.poses(clip.get()), playable.timeline(clip.get()), sheets, decoder);
            }
        }
        return NONE;
    }

    private static CardPicture draw(
            Request request,
            List<Pose> poses,
            Timeline timeline,
            CharacterSheets sheets,
            Function<ImageFile, Page> decoder) {
        List<Integer> drawable = IntStream.range(0, poses.size())
                .filter(i -> canDraw(poses.get(i), sheets))
                .boxed()
                .toList();
        Rect area = drawable.stream().map(i -> poses.get(i).drawnBounds()).reduce(Rect.EMPTY, Rect::union);
        Map<ImageFile, Page> pages = new HashMap<>();
        Function<Pose, int[]> pixelsOf = pose -> canDraw(pose, sheets)
                ? Thumbnail.of(
                        pose,
                        sheets.pixels(image -> pages.computeIfAbsent(image, decoder)),
                        area,
                        request.width,
                        request.height)
                : new int[request.width * request.height];
        if (!request.animated) {
            // An effect often starts from nearly nothing, so the largest frame stands for the clip.
            Pose largest = drawable.stream()
                    .map(poses::get)
                    .reduce((best, next) -> size(next) > 1.25 * size(best) ? next : best)
                    .orElseThrow();
            return new CardPicture(List.of(new CardFrame(pixelsOf.apply(largest), 0)));
        }
        int step = (poses.size() + MAX_FRAMES - 1) / MAX_FRAMES;
        List<CardFrame> frames = new ArrayList<>();
        for (int i = 0; i < poses.size(); i += step) {
            long end = i + step < poses.size() ? timeline.startOf(i + step) : timeline.duration();
            frames.add(new CardFrame(pixelsOf.apply(poses.get(i)), end));
        }
        return new CardPicture(List.copyOf(frames));
    }

    private static boolean canDraw(Pose pose, CharacterSheets sheets) {
        return !pose.drawnBounds().isEmpty() && sheets.canDraw(pose.frame());
    }

    private static double size(Pose pose) {
        return pose.drawnBounds().width() * pose.drawnBounds().height();
    }

    public static Optional<CardPicture> readCached(CacheStore cache, Request request) {
        return cache.read(request.key(), in -> read(in, request.width * request.height));
    }

    public void writeTo(CacheStore cache, Request request) {
        cache.write(request.key(), this::write);
    }

    private static CardPicture read(DataInputStream in, int pixelCount) throws IOException {
        List<CardFrame> frames = new ArrayList<>();
        byte[] bytes = new byte[Integer.BYTES * pixelCount];
        for (int left = in.readInt(); left > 0; left--) {
            int[] pixels = new int[pixelCount];
            in.readFully(bytes);
            ByteBuffer.wrap(bytes).asIntBuffer().get(pixels);
            frames.add(new CardFrame(pixels, in.readLong()));
        }
        return new CardPicture(List.copyOf(frames));
    }

    private void write(DataOutputStream out) throws IOException {
        out.writeInt(frames.size());
        for (CardFrame frame : frames) {
            byte[] bytes = new byte[Integer.BYTES * frame.pixels.length];
            ByteBuffer.wrap(bytes).asIntBuffer().put(frame.pixels);
            out.write(bytes);
            out.writeLong(frame.endTicks);
        }
    }
}
