package pegbar.io.write;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.PageStore;
import pegbar.io.assets.SheetUser;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.DisplayedFrame;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;

/** Compares what a character or an atlas shows before and after a plan. Each method gives the first difference, in words. */
final class AppearanceComparison {
    /** Offsets are stored with a few decimals. */
    private static final double EXACT_PIXELS = 0.05;

    private final PageStore store = PageStore.blocking();

    private final IdentityHashMap<SheetUser, CharacterPixels> pixelsOfDependents = new IdentityHashMap<>();

    /** A clip that plays now, and would find no frames or images. */
    Optional<String> findBrokenClip(SheetUser before, SheetUser after) {
        PlayableCharacter old = playable(before);
        PlayableCharacter now = playable(after);
        for (Clip clip : before.character().clips()) {
            Timeline was = old.timeline(clip);
            if (was.isEmpty() || !was.frames().stream().allMatch(before.sheets()::canDraw)) continue;
            Timeline is = now.timeline(after.character().clip(clip.id()).orElse(clip));
            boolean chosen = !clip.fields().integers(FieldRole.INDICES).isEmpty();
            if (is.isEmpty()
                    || (chosen && is.size() < was.size())
                    || !is.frames().stream().allMatch(after.sheets()::canDraw)) {
                return Optional.of("would lose frames of \"" + clip.name() + "\"");
            }
        }
        return Optional.empty();
    }

    /** Whether any clip would show other rectangles of its sheet, or show them in another place. No image is decoded. */
    boolean hasOtherFrames(SheetUser before, SheetUser after) {
        return !layout(before).equals(layout(after));
    }

    /** A clip whose frames would be more than a tenth larger or smaller, as on a sheet of another scale. */
    Optional<String> findResizedClip(SheetUser before, SheetUser after) {
        for (Clip clip : before.character().clips()) {
            double was = playable(before).bounds(clip).height();
            double is = playable(after)
                    .bounds(after.character().clip(clip.id()).orElse(clip))
                    .height();
            if (was > 0 && Math.abs(is / was - 1) > 0.1) {
                return Optional.of("would show \"" + clip.name() + "\" at another size");
            }
        }
        return Optional.empty();
    }

    private static List<List<Rect>> layout(SheetUser of) {
        return of.character().clips().stream()
                .flatMap(clip -> playable(of).poses(clip).stream())
                .map(pose -> List.of(pose.frame().rect(), pose.drawnBounds()))
                .toList();
    }

    /** Any difference in frames, timing, place or pixels. After resampling, frames are known by name and not by pixels. */
    Optional<String> findCharacterDifference(SheetUser before, SheetUser after, boolean resampled) {
        if (before.sheets().atlas().frames().isEmpty()) return images(before.sheets(), after.sheets());
        PlayableCharacter old = playable(before);
        PlayableCharacter now = playable(after);
        for (Clip clip : before.character().clips()) {
            Clip same = after.character().clip(clip.id()).orElse(clip);
            List<Pose> was = old.poses(clip);
            List<Pose> is = now.poses(same);
            if (was.isEmpty()) continue;
            String name = "\"" + clip.name() + "\"";
            if (was.size() != is.size()) {
                return Optional.of("would play " + is.size() + " frames of " + name + " in place of " + was.size());
            }
            if (old.timeline(clip).duration() != now.timeline(same).duration()) {
                return Optional.of("would play " + name + " at another speed");
            }
            for (int i = 0; i < was.size(); i++) {
                boolean kept = resampled
                        ? keepsPlace(was.get(i), is.get(i))
                        : looksTheSame(before, was.get(i), after, is.get(i));
                if (!kept) return Optional.of("would look different in " + name);
            }
        }
        return Optional.empty();
    }

    /** A frame of the first atlas of {@code before} that would be gone, or would show something else. */
    Optional<String> findAtlasDifference(SheetUser before, SheetUser after) {
        CharacterSheets sheets = before.sheets();
        Map<String, ArrayDeque<Frame>> named = new HashMap<>();
        after.sheets()
                .atlas()
                .frames()
                .forEach(frame -> named.computeIfAbsent(frame.name(), any -> new ArrayDeque<>())
                        .add(frame));
        for (Frame frame : sheets.atlas().frames()) {
            Frame now = Optional.ofNullable(named.get(frame.name()))
                    .map(ArrayDeque::poll)
                    .orElse(null);
            if (!sheets.atlasFile(frame.page()).equals(sheets.atlasFile(0))) continue;
            if (now == null) return Optional.of("would lose the frame \"" + frame.name() + "\"");
            if (!looksTheSame(before, new Pose(frame, new Matrix3x2d()), after, new Pose(now, new Matrix3x2d()))) {
                return Optional.of("would show other pixels for the frame \"" + frame.name() + "\"");
            }
        }
        return Optional.empty();
    }

    /** A grid has no list of frames, so all of its image must stay. */
    private Optional<String> images(CharacterSheets before, CharacterSheets after) {
        for (int page = 0; page < before.pages().size(); page++) {
            ImageFile old = before.image(page).orElse(null);
            ImageFile now = after.image(page).orElse(null);
            if (old == null || old.equals(now) || before.atlasFile(page).isPresent()) continue;
            if (now == null
                    || old.width() != now.width()
                    || !Arrays.equals(page(old).pixels(), page(now).pixels())) {
                return Optional.of("would show another image");
            }
        }
        return Optional.empty();
    }

    /** What cannot be drawn now has nothing to lose. */
    private boolean looksTheSame(SheetUser before, Pose was, SheetUser after, Pose is) {
        if (!before.sheets().canDraw(was.frame())) return true;
        if (!after.sheets().canDraw(is.frame())) return false;
        if (was.equals(is)
                && was.frame()
                        .pages()
                        .allMatch(page -> before.sheets()
                                .image(page)
                                .equals(after.sheets().image(page)))) {
            return true;
        }
        DisplayedFrame old = characterPixels(before).displayedFrame(was);
        DisplayedFrame now = characterPixels(after).displayedFrame(is);
        return old.hash() == now.hash() && isNear(old.bounds(), now.bounds(), EXACT_PIXELS);
    }

    /** A box is rounded to whole pixels of the new sheet on both sides, and an offset to whole pixels of the screen. */
    private static boolean keepsPlace(Pose was, Pose is) {
        double texel = Math.hypot(is.matrix().m00(), is.matrix().m01());
        return was.frame().name().equals(is.frame().name())
                && (was.frame().isBlank() || is.frame().isBlank() || isNear(was.box(), is.box(), 2 * texel + 1));
    }

    private Page page(ImageFile image) {
        return store.load(image).await();
    }

    private CharacterPixels characterPixels(SheetUser of) {
        return pixelsOfDependents.computeIfAbsent(of, own -> own.sheets().characterPixels(playable(own), this::page));
    }

    private static boolean isNear(Rect a, Rect b, double pixels) {
        return Math.abs(a.x() - b.x()) <= pixels
                && Math.abs(a.y() - b.y()) <= pixels
                && Math.abs(a.right() - b.right()) <= pixels
                && Math.abs(a.bottom() - b.bottom()) <= pixels;
    }

    private static PlayableCharacter playable(SheetUser of) {
        return new PlayableCharacter(of.character(), of.sheets().atlas())
                .withSide(of.character().engine().likelySide(of.character()));
    }
}
