package pegbar.io.ops.render;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Painter;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.pack.FrameImage;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;

/**
 * One picture of many characters in their resting poses, each with its name. All are drawn at the sizes that the game
 * gives them, times one common scale, and each row stands on one line.
 *
 * @param scale the common scale, which is lower than the one asked for if the picture would pass the budget
 * @param names the names of the characters that were drawn, in order
 * @param notes messages about the characters that were left out, and about a lowered scale
 * @param inputs the files that the picture is drawn from
 */
public record CastSheet(Page picture, double scale, List<String> names, List<String> notes, List<Path> inputs) {
    /** The rows are made so long that the picture's width is about this many times its height. */
    private static final double ASPECT = 1.6;

    private record Member(OpenFile file, RenderOptions options, String name, Rect bounds) {}

    /** The place of each character with its label, and the size of the whole picture. */
    private record Arrangement(List<Rect> cells, Rect canvas) {}

    /**
     * Draws every character of some files. It holds the sheets of one character in memory at a time. A character that
     * cannot be drawn is left out, and named in the notes.
     *
     * @param open reads a file
     * @param style gives the scale, the background and the facing, and may name a clip to use in place of the resting one
     * @param budget the most pixels that the picture may have
     */
    public static CastSheet draw(
            List<Path> files, Function<Path, OpenFile> open, RenderOptions style, long budget, Progress progress) {
        List<String> notes = new ArrayList<>();
        List<Member> members = new ArrayList<>();
        List<Path> inputs = new ArrayList<>(files);
        for (int i = 0; i < files.size(); i++) {
            progress.subRange(0, 10).report(i, files.size());
            try {
                OpenFile file = open.apply(files.get(i));
                file.sheets().values().forEach(sheets -> inputs.addAll(sheets.files()));
                file.document().characters().forEach(one -> addMember(file, one, style, members, notes));
            } catch (InputException e) {
                notes.add(leftOut(String.valueOf(files.get(i).getFileName()), e));
            }
        }
        requireSome(members, files, notes);
        double scale = scaleToFit(members, style.scale(), Math.min(budget, Limits.PIXELS));
        if (scale < style.scale()) {
            notes.add("the picture would be over the limit of " + budget + " pixels, so the scale is lowered to "
                    + DecimalText.formatRounded(scale, 3));
        }
        List<Member> drawn = new ArrayList<>();
        List<Page> portraits = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            progress.subRange(10, 95).report(i, members.size());
            Member member = members.get(i);
            try {
                portraits.add(portrait(member, scale));
                drawn.add(member);
            } catch (InputException e) {
                notes.add(leftOut(member.name, e));
            }
        }
        requireSome(drawn, files, notes);
        double spacing = spacing(members, scale);
        List<Page> labels = labels(drawn, spacing);
        Page picture = compose(portraits, labels, spacing, style.background());
        return new CastSheet(picture, scale, drawn.stream().map(Member::name).toList(), notes, inputs);
    }

    /** Returns the plan that writes the picture as a PNG. It never replaces a file that the picture is drawn from. */
    public WritePlan plan(Path output) {
        WritePlan plan = WritePlan.forRender();
        inputs.forEach(plan::protect);
        plan.putLazy(output, progress -> PngEncoder.encode(picture, progress));
        return plan;
    }

    /** Returns the picture at {@code zoom} times its size, for a preview. */
    public Page preview(double zoom) {
        return FrameImage.of("", picture).scaled(zoom).picture();
    }

    private static void addMember(
            OpenFile file, CharacterDef character, RenderOptions style, List<Member> members, List<String> notes) {
        String name = file.document().characters().size() == 1 ? Document.baseNameOf(file.path()) : character.name();
        PlayableCharacter playable = file.playable(character)
                .withSide(character.engine().likelySide(character))
                .withFacing(style.facing());
        Optional<Clip> clip = Optional.ofNullable(style.clip())
                .flatMap(wanted -> character.clipNamed(playable.nameOnThisSide(wanted)))
                .or(playable::referenceClip);
        List<Pose> poses = clip.map(playable::poses).orElse(List.of());
        int frame = IntStream.range(0, poses.size())
                .filter(index -> !poses.get(index).frame().isBlank())
                .findFirst()
                .orElse(-1);
        if (frame < 0 || !file.sheets(character).canDraw(poses.get(frame).frame())) {
            boolean hasSheet = frame < 0 && file.sheets(character).complete();
            notes.add(leftOut(name, hasSheet ? "it has no frames" : "its sheet is missing"));
            return;
        }
        Rect bounds = poses.get(frame).drawnBounds();
        RenderOptions options = new RenderOptions(
                null,
                playable.nameOnThisSide(clip.orElseThrow().name()),
                frame,
                style.facing(),
                playable.side(),
                1,
                style.filter(),
                Argb.CLEAR,
                List.of(),
                bounds);
        members.add(new Member(file.with(file.document().withCharacters(List.of(character))), options, name, bounds));
    }

    /** Leaves out a problem's remedy, which may be meant for another front end. */
    private static String leftOut(String name, InputException cause) {
        return leftOut(name, cause.problem().message().split(";", -1)[0]);
    }

    private static String leftOut(String name, String why) {
        return "\"" + name + "\" is left out: " + why;
    }

    private static void requireSome(List<Member> members, List<Path> files, List<String> notes) {
        if (!members.isEmpty()) return;
        throw new InputException(
                ProblemCode.NO_FRAMES,
                files.get(0),
                "no character can be drawn; " + String.join("; ", notes.subList(0, Math.min(3, notes.size()))));
    }

    /** Draws a character without the transparent edges of its frame, so that it stands on its lowest pixel. */
    private static Page portrait(Member member, double scale) {
        Page whole = new ClipPictures(member.file, member.options.atScale(scale), PackRequest.decoder())
                .draw(new Painter(new CpuRenderer()), requireNonNull(member.options.frame()));
        FrameImage visible = FrameImage.of("", whole).trimmed(0);
        return visible.withBox(new IntRect(
                        visible.left(),
                        visible.top(),
                        visible.block().width(),
                        visible.block().height()))
                .picture();
    }

    private static double scaleToFit(List<Member> members, double wanted, long budget) {
        double scale = wanted;
        while (true) {
            double tried = scale;
            double spacing = spacing(members, scale);
            List<Rect> art = members.stream()
                    .map(member -> new Rect(
                            0, 0, Math.ceil(member.bounds.width() * tried), Math.ceil(member.bounds.height() * tried)))
                    .toList();
            Rect canvas = arrange(art, labels(members, spacing), spacing).canvas;
            double factor = Math.min(
                    Math.sqrt(budget / (canvas.width() * canvas.height())),
                    Page.MAX_SIDE / Math.max(canvas.width(), canvas.height()));
            if (factor >= 1) return scale;
            if (art.stream().allMatch(one -> one.width() <= 1 && one.height() <= 1)) {
                throw new InputException(
                        ProblemCode.TOO_LARGE,
                        members.get(0).file.path(),
                        "the labels alone do not fit in " + budget + " pixels; choose fewer characters");
            }
            scale *= Math.min(factor, 0.95);
        }
    }

    /** Returns the gap between characters in pixels, which is also the size of the text. It follows their usual height. */
    private static double spacing(List<Member> members, double scale) {
        double[] heights = members.stream()
                .mapToDouble(member -> member.bounds.height())
                .sorted()
                .toArray();
        return Math.max(6, Math.rint(heights[heights.length / 2] * scale / 10));
    }

    private static List<Page> labels(List<Member> members, double spacing) {
        NameLabels labels = new NameLabels(spacing);
        return members.stream().map(member -> labels.draw(member.name)).toList();
    }

    /** Puts the characters into rows from left to right. The cells of a row all end on the same line. */
    private static Arrangement arrange(List<Rect> art, List<Page> labels, double gap) {
        List<Rect> sizes = IntStream.range(0, art.size())
                .mapToObj(i -> new Rect(
                        0,
                        0,
                        Math.max(art.get(i).width(), labels.get(i).width()),
                        art.get(i).height() + Math.ceil(gap / 3) + labels.get(i).height()))
                .toList();
        double area = sizes.stream()
                .mapToDouble(size -> (size.width() + gap) * (size.height() + gap))
                .sum();
        double rowLength = Math.sqrt(area * ASPECT);
        List<Rect> cells = new ArrayList<>();
        double top = gap;
        double widest = 0;
        while (cells.size() < sizes.size()) {
            int end = cells.size();
            double height = 0;
            for (double used = 0; end < sizes.size() && used < rowLength; end++) {
                used += sizes.get(end).width() + gap;
                height = Math.max(height, sizes.get(end).height());
            }
            double left = gap;
            for (Rect size : sizes.subList(cells.size(), end)) {
                cells.add(new Rect(left, top + height - size.height(), size.width(), size.height()));
                left += size.width() + gap;
            }
            widest = Math.max(widest, left);
            top += height + gap;
        }
        return new Arrangement(cells, new Rect(0, 0, widest, top));
    }

    private static Page compose(List<Page> portraits, List<Page> labels, double gap, int background) {
        Arrangement arrangement =
                arrange(portraits.stream().map(page -> page.bounds().toRect()).toList(), labels, gap);
        IntRect size = arrangement.canvas.outer();
        return new Painter(new CpuRenderer())
                .picture(size.width(), size.height(), Argb.premultiply(background), canvas -> {
                    for (int i = 0; i < portraits.size(); i++) {
                        Rect cell = arrangement.cells.get(i);
                        drawCentred(canvas, portraits.get(i), cell, cell.y());
                        drawCentred(
                                canvas,
                                labels.get(i),
                                cell,
                                cell.bottom() - labels.get(i).height());
                    }
                });
    }

    private static void drawCentred(Painter canvas, Page page, Rect cell, double top) {
        canvas.draw(Sprite.of(page), cell.x() + Math.floor((cell.width() - page.width()) / 2), top);
    }
}
