package pegbar.io.ops.repaint;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.Document;
import pegbar.io.image.ImageDecoders;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.ops.pack.PageEdits;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.store.PaintingFolder;
import pegbar.model.atlas.Frame;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.PixelBlock;

/**
 * A frame that is being painted in another program. The working PNG shows the frame's whole box, upright, so art that
 * grows past the old trim keeps its place. Taking a picture back never changes the box, so no offset has to change.
 *
 * @param file the working PNG
 * @param atlas the atlas as it was when the frame was last given out or taken back
 * @param frame the frame in that atlas
 * @param withCopies whether the other frames that show the same pixels are repainted too
 * @param picture the working picture as it was at that time
 * @param corner the position of the picture's top left corner in the frame's box
 */
public record FramePainting(
        Path file, CharacterSheets.AtlasFile atlas, Frame frame, boolean withCopies, Page picture, Vec2 corner) {
    private static final int MAX_NAME_LENGTH = 80;

    /**
     * A saved picture that has been turned into an edit.
     *
     * @param next the painting to use for the next save
     * @param frameCount the number of frames that were repainted
     * @param pageGrew whether the sheet had to become larger
     */
    public record TakenBack(FramePainting next, AtlasChange change, int frameCount, boolean pageGrew) {}

    /** Writes a frame of an atlas to a new working PNG. */
    public static FramePainting start(
            CharacterSheets sheets,
            CharacterSheets.AtlasFile atlas,
            Frame frame,
            boolean withCopies,
            Function<ImageFile, Page> pages,
            PaintingFolder folder) {
        FrameImage image = new PageEdits(sheets, atlas, pages).imageOf(frame);
        Rect bounds = image.bounds();
        if (bounds.isEmpty() || !Limits.allowsImage((long) bounds.width(), (long) bounds.height())) {
            throw new InputException(
                    bounds.isEmpty() ? ProblemCode.NO_FRAMES : ProblemCode.TOO_LARGE,
                    atlas.path(),
                    "the box of \"" + frame.name() + "\" is empty or too large to paint; correct its size first");
        }
        Page picture = image.picture();
        String name = (Document.baseNameOf(atlas.path()) + "-" + frame.name()).replaceAll("[^\\p{L}\\p{N}_-]+", "_");
        Path file = folder.add(
                SafeFileNames.sanitise(name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH))),
                PngEncoder.encode(picture));
        return new FramePainting(file, atlas, frame, withCopies, picture, new Vec2(bounds.x(), bounds.y()));
    }

    /** Returns the frames of an atlas that show the same pixels as one of them, that frame included. */
    public static List<Frame> copiesOf(Frame frame, Document atlas) {
        return atlas.atlas().frames().stream()
                .filter(other -> other.page() == frame.page()
                        && other.texels().equals(frame.texels())
                        && other.turn() == frame.turn())
                .toList();
    }

    /** Reads the working PNG. The result is empty if it is missing or incomplete, as it is while a program saves it. */
    public Optional<Page> readSaved() {
        try {
            return Optional.of(ImageDecoders.texture(file, Limits.read(file, Limits.IMAGE_BYTES)));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** Whether this is the painting of a frame, and its last picture is what that frame shows now. */
    public boolean shows(
            CharacterSheets sheets, CharacterSheets.AtlasFile now, Frame wanted, Function<ImageFile, Page> pages) {
        return now.path().equals(atlas.path())
                && findFrame(now.document()).equals(Optional.of(wanted))
                && looksTheSame(new PageEdits(sheets, now, pages).imageOf(wanted), inBox(picture, corner, wanted));
    }

    /**
     * Works out the edit that puts a saved picture into the atlas. The result is empty if the frame already looks like
     * the picture.
     *
     * @param sheets sheets that include the atlas, as it is now
     * @param open every document that is being edited
     * @throws InputException if the frame is gone, or if the place of the picture cannot be known
     */
    public Optional<TakenBack> takeBack(
            Page saved, CharacterSheets sheets, Map<Path, Document> open, Function<ImageFile, Page> pages) {
        CharacterSheets.AtlasFile now = sheets.atlasFiles().stream()
                .filter(one -> one.path().equals(atlas.path()))
                .findFirst()
                .orElseThrow(() -> sheets.incompleteError(atlas.path()));
        Frame current = findFrame(now.document())
                .orElseThrow(() -> refusal("the frame is no longer in the atlas; bring it back, and save again"));
        if (!current.box().equals(frame.box())) {
            throw refusal("the size of the frame has changed in Pegbar; undo that change, and save again");
        }
        boolean canTrim = now.document().can(AtlasAbility.TRIM);
        Vec2 savedCorner = cornerOf(saved, canTrim);
        FrameImage painted = inBox(saved, savedCorner, current);
        PageEdits edits = new PageEdits(sheets, now, pages);
        if (looksTheSame(edits.imageOf(current), painted)) return Optional.empty();

        List<Frame> frames = withCopies ? copiesOf(current, now.document()) : List.of(current);
        FrameImage stored = canTrim ? painted.trimmed(0) : painted;
        Function<Boolean, AtlasChange> change = reuseSpace -> AtlasChange.of(
                sheets,
                now,
                edits.repaintFrames(current, frames, stored, reuseSpace),
                new AtlasDependents(List.of()),
                open);
        AtlasChange made;
        try {
            made = change.apply(true);
        } catch (InputException e) {
            // Another atlas of the same image shows the old pixels, so they have to stay.
            if (e.problem().code() != ProblemCode.IN_USE) throw e;
            made = change.apply(false);
        }
        Document after = requireNonNull(made.documents().get(now.path()));
        ImageFile page = requireNonNull(after.pages().get(current.page()).unsaved());
        IntRect before = sheets.pages()
                .get(sheets.firstPage(now.path()) + current.page())
                .size();
        return Optional.of(new TakenBack(
                new FramePainting(file, now, current, withCopies, saved, savedCorner),
                made,
                frames.size(),
                page.width() > before.width() || page.height() > before.height()));
    }

    /** A frame keeps its id when it is renamed, but an atlas that is read again has new ids. */
    private Optional<Frame> findFrame(Document now) {
        boolean sameIds = now.isFromSameRead(atlas.document());
        return now.atlas().frames().stream()
                .filter(other ->
                        sameIds ? other.id() == frame.id() : other.name().equals(frame.name()))
                .min(Comparator.comparingInt(other -> Math.abs(other.id() - frame.id())));
    }

    private Vec2 cornerOf(Page saved, boolean canTrim) {
        if (saved.bounds().equals(picture.bounds())) return corner;
        String sizes = "the picture is now " + saved.width() + " x " + saved.height() + ", and ";
        String remedy = "; set the canvas back to " + picture.width() + " x " + picture.height() + ", and save again";
        if (!canTrim) throw refusal(sizes + "this kind of atlas cannot keep a resized frame in its place" + remedy);
        return corner.minus(CanvasAnchor.find(picture, saved)
                .orElseThrow(() -> refusal(sizes + "too little of it is unchanged to show where it belongs" + remedy)));
    }

    private static FrameImage inBox(Page pixels, Vec2 at, Frame frame) {
        return new FrameImage(
                frame.name(),
                PixelBlock.of(pixels),
                (int) at.x(),
                (int) at.y(),
                (int) Math.round(frame.box().width()),
                (int) Math.round(frame.box().height()),
                frame.attributes().withoutMask());
    }

    private static boolean looksTheSame(FrameImage first, FrameImage second) {
        FrameImage a = first.trimmed(0);
        FrameImage b = second.trimmed(0);
        return a.left() == b.left() && a.top() == b.top() && a.block().equals(b.block());
    }

    private InputException refusal(String why) {
        return new InputException(ProblemCode.BAD_VALUE, file, why);
    }
}
