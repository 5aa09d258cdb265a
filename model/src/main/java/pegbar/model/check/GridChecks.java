package pegbar.model.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.SquareTileGrid;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Facing;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Page;

/** Checks that the clips of a grid stay on their rows, inside the grid and inside the image. */
final class GridChecks {
    private static final double TICK = 1.0 / 60;

    private GridChecks() {}

    static void run(PlayableCharacter playable, SquareTileGrid grid, IntRect image, ProblemCollector report) {
        CharacterDef character = playable.character();
        if (grid.tileSize() == 0 || grid.columns() == 0) {
            FieldReference subject =
                    FieldReference.of(character, grid.tileSize() == 0 ? FieldRole.TILE_SIZE : FieldRole.COLUMNS);
            report.add(
                    Severity.ERROR,
                    ProblemCode.EMPTY_GRID,
                    subject,
                    character.name() + " has a " + subject.key()
                            + " of 0, so its sheet has no cells; make it 1 or more",
                    null);
            return;
        }
        Optional<List<String>> declared = character.engine().declaredClipNames();
        List<String> known = declared.orElse(character.engine().usualClipNames());
        for (String name : character.engine().usualClipNames()) {
            if (character.clipNamed(name).isPresent() || !known.contains(name)) continue;
            report.add(
                    Severity.WARNING,
                    ProblemCode.MISSING_ANIMATION,
                    new FieldReference(character.id(), null, "animations"),
                    character.name() + " has no " + name + ", so "
                            + (name.equals("Jump") ? "a jump never ends" : "its picture freezes") + "; add it",
                    null);
            report.setLastProblemValue(name);
        }
        for (Clip clip : character.clips()) {
            String who = clip.name() + " of " + character.name();
            if (!known.contains(clip.name()) && FieldKind.WORD.accepts(FieldValue.of(clip.name()))) {
                report.add(
                        Severity.WARNING,
                        ProblemCode.UNKNOWN_ANIMATION,
                        clip,
                        FieldRole.NAME,
                        declared.isPresent()
                                ? "the game's enum has no " + clip.name()
                                        + ", so the game fails to load the whole file; add it to the enum, or rename it"
                                : "the Bevy tutorial game that this format comes from has no " + clip.name()
                                        + ", and a game whose enum lacks it fails to load the whole file; add it to the enum, or rename it");
            }
            double seconds = clip.fields().number(FieldRole.FRAME_TIME);
            if (seconds > 0 && DecimalText.round(seconds, 4) < DecimalText.round(TICK, 4)) {
                report.add(
                        Severity.WARNING,
                        ProblemCode.FRAME_TIME_UNDER_TICK,
                        clip,
                        FieldRole.FRAME_TIME,
                        who
                                + " has a frame time shorter than a tick at 60 Hz, so it plays at the display's rate; make it 0.0167 or more");
            }
            cells(playable, grid, image, clip, who, report);
            if (!(clip.fields().number(FieldRole.FRAME_TIME) > 0)) {
                report.add(
                        Severity.WARNING,
                        ProblemCode.FRAME_TIME_NOT_POSITIVE,
                        clip,
                        FieldRole.FRAME_TIME,
                        who
                                + " has a frame time that is not above 0, and is shown at 60 frames a second; give the seconds that a frame lasts");
            }
        }
    }

    static void emptyCells(PlayableCharacter playable, Clip clip, Page page, ProblemCollector report) {
        SquareTileGrid grid = playable.engine().grid(playable.character()).orElseThrow();
        List<Frame> empty = Stream.of(Facing.values())
                .flatMap(facing -> playable.withFacing(facing).timeline(clip).frames().stream())
                .distinct()
                .filter(cell -> !cell.texels().intersection(page.bounds()).isEmpty()
                        && CellLayout.isTransparent(page, cell.texels()))
                .toList();
        if (empty.isEmpty()) return;
        Frame first = empty.get(0);
        report.add(
                Severity.WARNING,
                ProblemCode.EMPTY_CELLS,
                clip,
                FieldRole.FRAME_COUNT,
                clip.name() + " of " + playable.character().name() + " blinks out: row " + grid.row(first.id())
                        + ", column " + grid.column(first.id()) + " is empty"
                        + (empty.size() > 1 ? ", as are " + (empty.size() - 1) + " more" : "")
                        + "; lower Frames, or check Start row");
        report.setLastProblemFrame(first);
    }

    private static void cells(
            PlayableCharacter playable,
            SquareTileGrid grid,
            IntRect image,
            Clip clip,
            String who,
            ProblemCollector report) {
        int count = clip.fields().count(FieldRole.FRAME_COUNT);
        int room = Math.max(0, grid.columns() - clip.fields().count(FieldRole.START_COLUMN));
        List<Frame> lastRow = playable.withFacing(Facing.RIGHT).timeline(clip).frames();
        if (count == 0) {
            report.add(
                    Severity.ERROR,
                    ProblemCode.NO_FRAMES,
                    clip,
                    FieldRole.FRAME_COUNT,
                    who + " has 0 frames; give it 1 or more");
        } else if (count > room) {
            boolean outside = lastRow.get(lastRow.size() - 1).isBlank();
            report.add(
                    Severity.WARNING,
                    outside ? ProblemCode.CLIP_LEAVES_GRID : ProblemCode.CLIP_LEAVES_ROW,
                    clip,
                    FieldRole.FRAME_COUNT,
                    who + " has " + count + " frames, but its row has room for " + room + ", so it runs "
                            + (outside ? "past the last cell of the grid" : "on into the next row")
                            + "; lower Frames or raise Columns");
        } else if (!image.isEmpty()) {
            Rect last = lastRow.get(lastRow.size() - 1).rect();
            if (last.right() > image.width() || last.bottom() > image.height()) {
                report.add(
                        Severity.WARNING,
                        ProblemCode.CLIP_LEAVES_IMAGE,
                        clip,
                        last.bottom() > image.height() ? FieldRole.START_ROW : FieldRole.FRAME_COUNT,
                        who + " ends at x=" + (long) last.right() + ", y=" + (long) last.bottom() + " but the image is "
                                + image.width() + " x " + image.height()
                                + "; check Start row, Frames and Tile size");
            }
        }
    }
}
