package pegbar.io.ops.render;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.rules.CheckContext;
import pegbar.io.rules.RuleInput;
import pegbar.io.rules.Rules;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.layer.Layer;

/** Draws the frames of one clip as pictures of one size, with any renderer. Any thread. */
public final class ClipPictures extends PictureSequence {
    private final OpenFile file;
    private final CharacterSheets sheets;
    private final RenderOptions options;
    private final Function<ImageFile, Page> pages;
    private final Rect pixelsPerPicture;
    private final PlayableCharacter playable;
    private final Clip clip;
    private final List<Pose> poses;
    private final View view;

    /** Chooses the clip and measures it; no image is decoded yet. */
    public ClipPictures(OpenFile file, RenderOptions options, Function<ImageFile, Page> pages) {
        this.file = file;
        this.options = options;
        this.pages = pages;
        CharacterDef character = file.character(options.character());
        sheets = file.sheets(character);
        playable = file.playable(character).withSide(options.side()).withFacing(options.facing());
        // Pegbar's own characters have a clip for each facing, such as walk-left.
        Clip named = Stream.ofNullable(options.clip())
                .flatMap(name -> Stream.of(
                        playable.nameOnThisSide(name),
                        name,
                        name + "-" + options.facing().id()))
                .flatMap(name -> character.clipNamed(name).stream())
                .findFirst()
                .orElseGet(() -> file.clip(character, options.clip()));
        clip = options.clip() == null
                ? character
                        .clipNamed(playable.nameOnThisSide(named.name()))
                        .filter(other -> !other.name().equals(named.name()))
                        .filter(other -> !playable.timeline(other).isEmpty())
                        .orElse(named)
                : named;
        poses = playable.poses(clip);
        Timeline timeline = playable.timeline(clip);
        if (timeline.isEmpty()) throw drawError("\"" + clip.name() + "\" has no frames; choose another animation");
        if (timeline.frames().stream().anyMatch(frame -> !sheets.canDraw(frame))
                || (Layer.areUsedBy(character) && !sheets.complete())) {
            throw drawError("an image is missing; add its folder as an asset root (--assets on the command line)");
        }
        pixelsPerPicture = (options.rect() == null ? playable.bounds(clip) : options.rect()).times(options.scale());
        IntRect size = new Rect(0, 0, pixelsPerPicture.width(), pixelsPerPicture.height()).outer();

        view = new View(
                options.scale(),
                -pixelsPerPicture.x(),
                -pixelsPerPicture.y(),
                new IntRect(0, 0, Math.max(1, size.width()), Math.max(1, size.height())));
    }

    /** Throws if {@code across} pictures side by side would be too large. */
    void checkSize(int across) {
        if (pixelsPerPicture.width() * across <= Page.MAX_SIDE
                && pixelsPerPicture.height() <= Page.MAX_SIDE
                && Limits.allowsImage((long) size().width() * across, size().height())) {
            return;
        }
        throw new InputException(
                ProblemCode.TOO_LARGE,
                file.path(),
                "the picture would be " + DecimalText.formatRounded(pixelsPerPicture.width() * across, 0) + " x "
                        + DecimalText.formatRounded(pixelsPerPicture.height(), 0) + ", more than "
                        + Limits.imageLimitText()
                        + "; lower the scale (--scale, or choose a part with --rect on the command line)");
    }

    /**
     * Returns these pictures at a lower scale, if {@code across} of them side by side would have more pixels than the
     * budget.
     */
    ClipPictures scaledToFit(long budget, int across) {
        DoublePredicate fits = factor -> {
            double width = across * Math.max(1, Math.ceil(pixelsPerPicture.width() * factor - 1e-7));
            double height = Math.max(1, Math.ceil(pixelsPerPicture.height() * factor - 1e-7));
            return width * height <= budget && Math.max(width, height) <= Page.MAX_SIDE;
        };
        if (fits.test(1)) return this;
        double factor = Math.min(
                1,
                Math.sqrt(budget
                        / (across * Math.max(1, pixelsPerPicture.width()) * Math.max(1, pixelsPerPicture.height()))));
        for (int step = 0; step < 5000 && !fits.test(factor); step++) factor *= 0.998;
        return new ClipPictures(file, options.atScale(options.scale() * factor), pages);
    }

    @Override
    double scale() {
        return options.scale();
    }

    @Override
    IntRect size() {
        return view.clip();
    }

    @Override
    Timeline timeline() {
        return playable.timeline(clip);
    }

    /** Returns the given timeline positions without those that repeat an earlier picture. */
    @Override
    List<Integer> distinctPositions(List<Integer> positions) {
        Set<Pose> seen = new HashSet<>();
        return positions.stream()
                .filter(index -> seen.add(new Pose(
                        poses.get(index).frame().withoutIdentity(),
                        poses.get(index).matrix())))
                .toList();
    }

    @Override
    public String clipName() {
        return playable.nameOnThisSide(clip.name());
    }

    @Override
    public int count() {
        return poses.size();
    }

    /** Returns the rectangle of the engine's stage that the pictures show. */
    Rect stageBounds() {
        return options.rect() == null ? playable.bounds(clip) : options.rect();
    }

    /** Draws one frame, with straight alpha. */
    @Override
    public Page draw(Painter painter, int index) {
        if (index < 0 || index >= count()) {
            throw new InputException(
                    ProblemCode.NO_SUCH_FRAME,
                    file.path(),
                    "\"" + clip.name() + "\" has no frame " + index + "; its frames are 0 to " + (count() - 1));
        }
        return painter.picture(
                view.clip().width(), view.clip().height(), Argb.premultiply(options.background()), canvas -> {
                    paint(canvas, index, Vec2.ZERO, new View(1, 0, 0, view.clip()));
                    canvas.applyEffects(options.effects());
                });
    }

    /** Paints one frame into a larger picture, whose pixels are mapped by {@code outer}, with its corner at a point. */
    void paint(Painter canvas, int index, Vec2 corner, View outer) {
        Pose pose = poses.get(index);
        Map<Integer, Page> own = pose.frame()
                .pages()
                .boxed()
                .collect(Collectors.toMap(Function.identity(), sheets.pixels(pages)::apply));
        Vec2 origin = outer.toPixel(corner.plus(new Vec2(view.x(), view.y())));
        Rect area = outer.toPixels(new Rect(corner.x(), corner.y(), size().width(), size().height()));
        canvas.setView(new View(
                view.scale() * outer.scale(),
                origin.x(),
                origin.y(),
                area.outer().intersection(outer.clip())));
        canvas.setFilter(Objects.requireNonNullElse(options.filter(), playable.filter()));
        pose.paint(canvas, page -> requireNonNull(own.get(page)), Argb.WHITE);
    }

    /** Returns the problems of this clip, and of its character as a whole. */
    @Override
    List<Problem> problems() {
        return Rules.check(
                        new RuleInput(file.path(), file.document(), playable, sheets, CheckContext.forText(0)),
                        Rules.TEXT_ONLY)
                .stream()
                .filter(problem -> problem.subject() == null
                        || Objects.requireNonNullElse(problem.subject().clip(), clip.id()) == clip.id())
                .toList();
    }

    /** Returns the first error that prevents drawing this clip, or else an error with the given message. */
    private InputException drawError(String otherwise) {
        // A sheet that the base game supplies is not an error for the game, but Pegbar cannot draw without it.
        return Stream.concat(problems().stream(), sheets.problems().stream())
                .filter(problem -> problem.severity() == Severity.ERROR)
                .findFirst()
                .map(InputException::new)
                .orElseGet(() -> new InputException(ProblemCode.NO_FRAMES, file.path(), otherwise));
    }
}
