package pegbar.io.review;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.CacheStore;
import pegbar.io.store.UserFolders;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.look.CharacterLook;
import pegbar.model.look.ClipKey;
import pegbar.model.look.ClipLook;
import pegbar.model.look.RecordedClip;
import pegbar.model.look.RecordedEngine;

/**
 * Keeps the pictures of approved looks in the user's folder. They are stored under their own fingerprints, so they serve
 * any copy of the game, and a picture that several clips or builds share is stored once. Any thread.
 */
public final class ApprovedPictures {
    /** Past this many bytes, the pictures that were used longest ago are deleted. */
    public static final long USUAL_LIMIT = 1L << 30;

    /** An approved look that can be played. It has the clips whose pictures are still kept, under their names. */
    public record Recording(PlayableCharacter playable, CharacterSheets sheets) {}

    private final CacheStore store;

    public ApprovedPictures(UserFolders home, long limit) {
        store = new CacheStore(home.data().resolve("approved-pictures"), limit);
    }

    /** Stores what is not yet stored of the clips that look as they did when they were approved. */
    public void keep(CharacterLook approved, CharacterPixels pixels) {
        Map<Long, Pose> missing = new LinkedHashMap<>();
        for (ClipKey key : ClipKey.allOf(pixels.playable())) {
            RecordedClip clip = RecordedClip.of(pixels, key);
            ClipLook look = approved.clips().get(key);
            if (look == null || !look.look().equals(ClipLook.of(clip).look())) continue;
            List<Pose> poses = key.posesIn(pixels.playable());
            for (int i = 0; i < poses.size(); i++) {
                RecordedClip.RecordedFrame frame = clip.frames().get(i);
                if (!frame.bounds().isEmpty() && !store.touch(pictureKey(frame.picture()))) {
                    missing.putIfAbsent(frame.picture(), poses.get(i));
                }
            }
            if (!store.touch(clipKey(look))) store.write(clipKey(look), out -> write(clip, out));
        }
        missing.forEach((hash, pose) ->
                store.write(pictureKey(hash), out -> out.write(PngEncoder.encode(pixels.visiblePicture(pose)))));
    }

    /** Returns the approved look, or nothing if none of its clips is kept. It decodes no picture. */
    public Optional<Recording> load(String character, CharacterLook approved) {
        Map<Long, Optional<Frame>> frames = new HashMap<>();
        List<CharacterSheets.Image> pages = new ArrayList<>();
        Function<Long, Optional<Frame>> reader = hash -> store.read(pictureKey(hash), DataInputStream::readAllBytes)
                .map(png -> {
                    String name = HexFormat.of().toHexDigits(hash);
                    ImageFile image = ImageFile.ofNewFile(Path.of(name + ".png"), png);
                    pages.add(new CharacterSheets.Image(name, image, null, 0));
                    return new Frame(
                            0, name, pages.size() - 1, new Rect(0, 0, image.width(), image.height()), false, null);
                });
        Map<ClipKey, RecordedClip> clips = new LinkedHashMap<>();
        approved.clips()
                .forEach((key, look) -> store.read(clipKey(look), ApprovedPictures::read)
                        .filter(clip -> clip.frames().stream()
                                .allMatch(frame -> frame.bounds().isEmpty()
                                        || frames.computeIfAbsent(frame.picture(), reader)
                                                .isPresent()))
                        .ifPresent(clip -> clips.put(key, clip)));
        if (clips.isEmpty() || pages.isEmpty()) return Optional.empty();
        return Optional.of(new Recording(
                RecordedEngine.characterOf(
                        character,
                        approved.side(),
                        clips,
                        hash -> requireNonNull(frames.get(hash)).orElseThrow()),
                new CharacterSheets(Atlas.EMPTY, List.copyOf(pages), true, List.of(), List.of(), List.of())));
    }

    private static String clipKey(ClipLook look) {
        return "clip 1 " + look.look();
    }

    private static String pictureKey(long hash) {
        return "picture 1 " + hash;
    }

    private static void write(RecordedClip clip, DataOutputStream out) throws IOException {
        out.writeInt(clip.frames().size());
        for (RecordedClip.RecordedFrame frame : clip.frames()) {
            out.writeLong(frame.picture());
            Rect place = frame.bounds();
            for (double value : List.of(place.x(), place.y(), place.width(), place.height())) out.writeDouble(value);
            out.writeLong(frame.ticks());
        }
        out.writeBoolean(clip.loops());
        out.writeUTF(clip.filter().name());
    }

    private static RecordedClip read(DataInputStream in) throws IOException {
        List<RecordedClip.RecordedFrame> frames = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            frames.add(new RecordedClip.RecordedFrame(
                    in.readLong(),
                    new Rect(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble()),
                    in.readLong()));
        }
        return new RecordedClip(frames, in.readBoolean(), Filter.valueOf(in.readUTF()));
    }
}
