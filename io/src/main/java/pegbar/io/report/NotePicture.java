package pegbar.io.report;

import java.util.List;
import java.util.Optional;
import pegbar.model.character.Pose;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.ReviewNote;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.raster.CpuRenderer;

/** Draws a note's frame with the note's drawings on it. */
final class NotePicture {
    private static final int MARGIN = 18;

    private NotePicture() {}

    /** Returns a picture in which the art and the drawings fit a square of {@code side} pixels, if the frame can be drawn. */
    static Optional<Page> of(ReportedCharacter character, ReviewNote.Location location, int side) {
        return character
                .presentClip(ReportedCharacter.clipOf(location))
                .filter(clip -> location.frame() < clip.poses().size())
                .map(clip -> draw(clip.art(), clip.poses().get(location.frame()), location.note(), side));
    }

    private static Page draw(ReportedArt art, Pose pose, ReviewNote note, int side) {
        List<NoteDrawing> marks = note.marksOn(pose);
        Rect area = marks.stream().map(NoteDrawing::bounds).reduce(pose.drawnBounds(), Rect::union);
        double fit = side / Math.max(1, Math.max(area.width(), area.height()));
        double texel = Math.abs(pose.matrix().m11());
        // Pixel art gets a whole number of pixels for each of its own.
        boolean sharp = art.isPixelArt() && fit * texel >= 1;
        double scale = sharp ? Math.floor(fit * texel) / texel : fit;
        Page frame = art.draw(pose, area, scale, sharp);
        IntRect size = new IntRect(0, 0, frame.width() + 2 * MARGIN, frame.height() + 2 * MARGIN);
        View view = new View(scale, MARGIN - area.x() * scale, MARGIN - area.y() * scale, size);
        return new Painter(new CpuRenderer(1)).picture(size.width(), size.height(), ReportedArt.BACKGROUND, painter -> {
            painter.draw(Sprite.of(frame), MARGIN, MARGIN);
            marks.forEach(mark -> mark.paint(painter, view, 1, note.colour()));
        });
    }
}
