package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableDoubleValue;
import org.joml.Matrix3x2d;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.grid.GridEdits;
import pegbar.model.grid.LpcLayout;
import pegbar.model.image.Argb;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportHandle;
import pegbar.ui.viewport.ViewportItems;

/** A grid character's sheet, with its cells numbered and its rows named. A drag gives the selected clip its cells. */
final class GridSheetContent implements ViewportContent {
    private static final int CHOSEN = 0xFF5B9BFF;
    private static final int CLIP = 0xFF3FB950;
    private static final int OUTSIDE = 0x60101218;
    private static final int MOST_CELLS = 20_000;

    /** Smaller cells, in pixels on the screen, have no room for their numbers. */
    private static final double ROOM_FOR_INDEX = 34;

    private static final double ROOM_FOR_ALL = 58;

    private final TuneViewModel model;
    private final ObservableDoubleValue zoom;

    GridSheetContent(TuneViewModel model, ObservableDoubleValue zoom) {
        this.model = model;
        this.zoom = zoom;
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        double tile = tile(shown);
        IntRect block = shown.clip().map(GridEdits::cellBlockOf).orElse(IntRect.EMPTY);
        Rect area = new Rect(
                -1.25 * tile,
                (block.y() + 0.5) * tile,
                (Math.max(block.right(), shown.character().fields().count(FieldRole.COLUMNS)) + 0.75) * tile,
                Math.max(1, block.height()) * tile);
        return Optional.of(new CameraSetup(
                List.of("sheet", shown.editor().selectionVersion(), shown.clip().map(Clip::id)), area, 0));
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int index) {
        ImageFile image = shown.sheets().image(0).orElse(null);
        if (image == null) {
            return new ViewportItems(
                    List.of(), Optional.empty(), List.of(), "The sheet is missing; see the Problems panel");
        }
        int tile = tile(shown);
        int columns = image.width() / tile;
        int rows = image.height() / tile;
        int counted = shown.character().fields().count(FieldRole.COLUMNS);
        Rect whole = new Rect(0, 0, image.width(), image.height());
        List<Overlay> overlays = new ArrayList<>();
        if (counted < columns) {
            overlays.add(new Overlay(
                    Overlay.Shape.FILL,
                    Rect.ofEdges((double) counted * tile, 0, whole.right(), whole.bottom()),
                    OUTSIDE,
                    ""));
        }
        if ((long) rows * columns <= MOST_CELLS) {
            for (int column = 0; column <= columns; column++) {
                overlays.add(new Overlay(
                        Overlay.Shape.FILL,
                        new Rect((double) column * tile, 0, 0, whole.height()),
                        PlaytestGround.STRONG_LINE,
                        ""));
            }
            for (int row = 0; row <= rows; row++) {
                overlays.add(new Overlay(
                        Overlay.Shape.FILL,
                        new Rect(0, (double) row * tile, whole.width(), 0),
                        PlaytestGround.STRONG_LINE,
                        ""));
            }
            addCellNumbers(overlays, tile, rows, Math.min(columns, counted), counted);
            addRowNames(overlays, shown, image, tile, rows);
        }
        for (Clip clip : shown.character().clips()) {
            overlays.add(new Overlay(
                    Overlay.Shape.BOX,
                    GridEdits.cellBlockOf(clip).toRect().times(tile),
                    shown.clip().equals(Optional.of(clip)) ? CHOSEN : Argb.scale(CLIP, 150),
                    ""));
        }
        Pose sheet = new Pose(new Frame(0, "", 0, whole, false, null), new Matrix3x2d());
        return new ViewportItems(
                List.of(ViewportItems.TintedPose.of(shown, sheet, Argb.WHITE)), Optional.empty(), overlays, "");
    }

    private void addCellNumbers(List<Overlay> overlays, int tile, int rows, int columns, int counted) {
        double size = tile * zoom.get();
        for (int row = 0; row < rows && size >= ROOM_FOR_INDEX; row++) {
            for (int column = 0; column < columns; column++) {
                Vec2 corner = new Vec2(column, row).times(tile);
                overlays.add(Overlay.at(
                        Overlay.Shape.TEXT, corner, PlaytestGround.TEXT, Long.toString((long) row * counted + column)));
                if (size >= ROOM_FOR_ALL) {
                    overlays.add(Overlay.at(
                            Overlay.Shape.TEXT,
                            corner.plus(new Vec2(0, tile - 16 / zoom.get())),
                            Argb.scale(PlaytestGround.TEXT, 190),
                            row + "," + column));
                }
            }
        }
    }

    /** Labels each row with the names of its clips, or otherwise with its name in the LPC layout. */
    private void addRowNames(List<Overlay> overlays, TabSnapshot shown, ImageFile image, int tile, int rows) {
        List<LpcLayout.Block> lpc = LpcLayout.of(image.width(), image.height())
                .filter(layout -> tile == LpcLayout.CELL)
                .map(LpcLayout::blocks)
                .orElse(List.of());
        for (int row = 0; row < rows && tile * zoom.get() >= 13; row++) {
            int at = row;
            String own = shown.character().clips().stream()
                    .filter(clip -> containsRow(GridEdits.cellBlockOf(clip), at))
                    .map(clip -> rowName(clip.name(), GridEdits.cellBlockOf(clip), at))
                    .collect(Collectors.joining(", "));
            String usual = lpc.stream()
                    .filter(block -> at >= block.row() && at < block.row() + block.rows())
                    .findFirst()
                    .map(block -> rowName(block.name(), new IntRect(0, block.row(), 1, block.rows()), at))
                    .orElse("");
            overlays.add(new Overlay(
                    Overlay.Shape.TEXT_BEFORE,
                    new Rect(0, (double) row * tile, 0, tile),
                    own.isEmpty()
                            ? PlaytestGround.TEXT
                            : shown.clip()
                                            .filter(clip -> containsRow(GridEdits.cellBlockOf(clip), at))
                                            .isPresent()
                                    ? CHOSEN
                                    : CLIP,
                    (own.isEmpty() ? usual : own) + "  " + row));
        }
    }

    /** A double click selects the clip of that row. */
    @Override
    public Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        ImageFile image = shown.sheets().image(0).orElse(null);
        if (image == null
                || shown.clip().isEmpty()
                || !new Rect(0, 0, image.width(), image.height()).contains(mousePress.point())) {
            return Optional.empty();
        }
        int tile = tile(shown);
        Function<Vec2, IntRect> cellAt = point -> new IntRect(
                (int) Math.max(0, Math.min(image.width() - 1, point.x())) / tile,
                (int) Math.max(0, Math.min(image.height() - 1, point.y())) / tile,
                1,
                1);
        IntRect first = cellAt.apply(mousePress.point());
        if (mousePress.clicks() > 1) {
            shown.character().clips().stream()
                    .filter(clip -> containsRow(GridEdits.cellBlockOf(clip), first.y()))
                    .findFirst()
                    .ifPresent(clip -> shown.editor().selectClip(clip.id()));
            return Optional.of(by -> {});
        }
        int clip = shown.clip().orElseThrow().id();
        return Optional.of(by -> {
            if (by.length() < mousePress.hitRadius() || model.current().isEmpty()) return;
            IntRect block = first.toRect()
                    .union(cellAt.apply(mousePress.point().plus(by)).toRect())
                    .outer();
            Edit<CharacterDef> edit = GridEdits.assignCells(clip, block);
            shown.editor().edit(new Edit<>(edit.label(), now -> edit.apply(shown.character())), mousePress);
        });
    }

    @Override
    public List<ViewportHandle> handles(TabSnapshot shown) {
        ImageFile image = shown.sheets().image(0).orElse(null);
        if (image == null || shown.clip().isEmpty()) return List.of();
        int tile = tile(shown);
        int columns = image.width() / tile;
        int rows = image.height() / tile;
        int clip = shown.clip().orElseThrow().id();
        IntRect block = GridEdits.cellBlockOf(shown.clip().orElseThrow());
        return List.of(
                new ViewportHandle(
                        "cells",
                        "the animation's cells",
                        new Vec2(block.x() + 0.5, block.y() + 0.5).times(tile),
                        (steps, gesture) -> shown.editor()
                                .edit(
                                        GridEdits.assignCells(
                                                clip,
                                                new IntRect(
                                                        stepped(block.x(), steps.x(), 0, columns - block.width()),
                                                        stepped(block.y(), steps.y(), 0, rows - block.height()),
                                                        block.width(),
                                                        block.height())),
                                        gesture)),
                new ViewportHandle(
                        "last cell",
                        "the last cell; Down gives four facings, and Up one",
                        new Vec2(block.right() - 0.5, block.bottom() - 0.5).times(tile),
                        (steps, gesture) -> shown.editor()
                                .edit(
                                        GridEdits.assignCells(
                                                clip,
                                                new IntRect(
                                                        block.x(),
                                                        block.y(),
                                                        stepped(block.width(), steps.x(), 1, columns - block.x()),
                                                        steps.y() < 0
                                                                ? 1
                                                                : stepped(
                                                                        block.height(),
                                                                        steps.y(),
                                                                        1,
                                                                        rows - block.y()))),
                                        gesture)));
    }

    /** A number after some steps, which stop at the edge of the sheet. A number that is already past the edge may come back. */
    private static int stepped(int from, double steps, int least, int most) {
        return Math.max(least, Math.min(Math.max(most, from), from + (int) steps));
    }

    private static String rowName(String name, IntRect block, int row) {
        return name
                + Stream.of(Facing.values())
                        .filter(facing -> block.height() > 1 && block.y() + facing.rowOffset() == row)
                        .map(facing -> " " + facing.id())
                        .findFirst()
                        .orElse("");
    }

    private static boolean containsRow(IntRect block, int row) {
        return row >= block.y() && row < block.bottom();
    }

    private static int tile(TabSnapshot shown) {
        return Math.max(1, shown.character().fields().count(FieldRole.TILE_SIZE));
    }
}
