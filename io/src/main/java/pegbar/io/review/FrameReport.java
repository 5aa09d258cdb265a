package pegbar.io.review;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.report.NotesMarkdown;
import pegbar.io.store.AtomicWriter;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;

/** A tester's report about one frame: Markdown text, a picture, and the command that opens the frame. */
public record FrameReport(String markdown, Page picture) {
    private static final int MARGIN = 16;
    private static final int BACKGROUND = 0xFF30333B;
    private static final int CIRCLE_COLOUR = 0xFFFF2E9A;

    /** A remark about the frame, with what to draw for it in world coordinates. */
    public record Remark(String text, List<NoteDrawing> marks, int colour) {
        /** A remark with an optional point to circle. */
        public Remark(String text, @Nullable Vec2 point) {
            this(text, point == null ? List.of() : List.of(NoteDrawing.pin(point)), CIRCLE_COLOUR);
        }
    }

    /** Draws the picture, and saves it in {@code folder}. */
    public static FrameReport of(
            OpenFile file,
            PlayableCharacter playable,
            Clip clip,
            int index,
            FrameAddress address,
            List<Remark> remarks,
            Function<ImageFile, Page> pages,
            Path folder) {
        Pose pose = playable.poses(clip).get(index);
        CharacterSheets sheets = file.sheets(playable.character());
        ReadableArt art = new ReadableArt(sheets, pages);
        String notDrawnNotice = art.canDraw(pose.frame())
                ? ""
                : NotesMarkdown.escape("The frame is not drawn, and was not checked: "
                                + ReadableArt.causes(art.problems(file.path())))
                        + "\n\n";
        Rect area = remarks.stream()
                .flatMap(remark -> remark.marks.stream())
                .map(NoteDrawing::bounds)
                .reduce(playable.bounds(clip), Rect::union);
        double fit = 720 / Math.max(1, Math.max(area.width(), area.height()));
        double scale = fit > 1 ? Math.floor(fit) : fit;
        IntRect size = new Rect(0, 0, area.width() * scale + 2 * MARGIN, area.height() * scale + 2 * MARGIN).outer();
        View view = new View(scale, MARGIN - area.x() * scale, MARGIN - area.y() * scale, size);
        Page picture = new Painter(new CpuRenderer()).picture(size.width(), size.height(), BACKGROUND, painter -> {
            painter.setView(view);
            painter.setFilter(scale > 1 ? Filter.NEAREST : Filter.LINEAR);
            if (art.canDraw(pose.frame())) pose.paint(painter, sheets.pixels(pages), Argb.WHITE);
            painter.setView(View.pixels(size.width(), size.height()));
            remarks.forEach(remark -> remark.marks.forEach(mark -> mark.paint(painter, view, 1, remark.colour)));
        });
        byte[] png = PngEncoder.encode(picture);
        Path saved = folder.resolve(SafeFileNames.sanitise(playable.character().name() + "-" + clip.name()) + "-"
                + index + "-" + Integer.toHexString(Arrays.hashCode(png)) + ".png");
        AtomicWriter.PLAIN.write(saved, png);
        Timeline timeline = playable.timeline(clip);
        Path here = Path.of("").toAbsolutePath();
        String command = address.command(file.path().startsWith(here) ? here.relativize(file.path()) : file.path());
        return new FrameReport(
                "### " + NotesMarkdown.escape(playable.character().name() + ": " + clip.name()) + ", frame " + index
                        + "\n\n"
                        + notDrawnNotice
                        + remarks.stream()
                                .map(remark -> "- " + NotesMarkdown.escape(remark.text) + "\n")
                                .collect(Collectors.joining("", "", remarks.isEmpty() ? "" : "\n"))
                        + NotesMarkdown.escape(pose.frame().name()) + ", at "
                        + DecimalText.formatRounded(Ticks.toSeconds(timeline.startOf(index)), 3) + " s, for "
                        + DecimalText.formatRounded(1000 * timeline.secondsOf(index), 1) + " ms\n\n"
                        + "![The frame](<" + saved.toUri() + ">)\n\n" + command.indent(4),
                picture);
    }
}
