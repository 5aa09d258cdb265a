package pegbar.model.check;

import java.util.List;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Grid;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.clip.Facing;
import pegbar.model.field.Role;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;

/** Whether grid clips stay on their rows, in the grid and on the image. */
final class GridChecks {
    private GridChecks() {}

    static void run(Figure figure, Grid grid, IntRect image, Report report) {
        CharacterDef character = figure.character();
        if (grid.tileSize() == 0 || grid.columns() == 0) {
            Subject subject = Subject.of(character, grid.tileSize() == 0 ? Role.TILE_SIZE : Role.COLUMNS);
            report.add(
                    Severity.ERROR,
                    "empty-grid",
                    subject,
                    character.name() + " has a " + subject.key()
                            + " of 0, so its sheet has no cells; make it 1 or more",
                    null);
            return;
        }
        for (Clip clip : character.clips()) {
            String who = clip.name() + " of " + character.name();
            cells(figure, grid, image, clip, who, report);
            if (!(clip.fields().number(Role.FRAME_TIME) > 0)) {
                report.add(
                        Severity.WARNING,
                        "frame-time-not-positive",
                        clip,
                        Role.FRAME_TIME,
                        who
                                + " has a frame_time that is not above 0, and is shown at 60 frames a second; give the seconds that a frame lasts");
            }
        }
    }

    private static void cells(Figure figure, Grid grid, IntRect image, Clip clip, String who, Report report) {
        int count = clip.fields().count(Role.FRAME_COUNT);
        int room = Math.max(0, grid.columns() - clip.fields().count(Role.START_COLUMN));
        List<Frame> lastRow = figure.turned(Facing.RIGHT).timeline(clip).frames();
        if (count == 0) {
            report.add(
                    Severity.ERROR,
                    "no-frames",
                    clip,
                    Role.FRAME_COUNT,
                    who + " has a frame_count of 0; make it 1 or more");
        } else if (count > room) {
            boolean outside = lastRow.get(lastRow.size() - 1).isBlank();
            report.add(
                    Severity.WARNING,
                    outside ? "clip-leaves-grid" : "clip-leaves-row",
                    clip,
                    Role.FRAME_COUNT,
                    who + " has a frame_count of " + count + " but its row has room for " + room + ", so it runs "
                            + (outside ? "past the last cell of the grid" : "on into the next row")
                            + "; lower frame_count or raise atlas_columns");
        } else if (!image.isEmpty()) {
            Rect last = lastRow.get(lastRow.size() - 1).rect();
            if (last.right() > image.width() || last.bottom() > image.height()) {
                report.add(
                        Severity.WARNING,
                        "clip-leaves-image",
                        clip,
                        last.bottom() > image.height() ? Role.START_ROW : Role.FRAME_COUNT,
                        who + " ends at x=" + (long) last.right() + ", y=" + (long) last.bottom() + " but the image is "
                                + image.width() + " x " + image.height()
                                + "; check start_row, frame_count and tile_size");
            }
        }
    }
}
