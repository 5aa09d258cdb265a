package pegbar.model.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.atlas.FrameNames;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.SheetRow;
import pegbar.model.image.Page;

/** Cuts strips into frames, and stands the frames of different cell sizes on one ground. */
public final class Strips {
    private Strips() {}

    /**
     * Returns the cells of an image, row by row. In a single row every cell is a frame, because an empty one is a pause.
     * In several rows, the empty cells at the end of each row only fill the image, and are left out.
     */
    public static List<FrameImage> cut(Page page, CellLayout cells) {
        PixelBlock whole = PixelBlock.of(page);
        List<FrameImage> frames = new ArrayList<>();
        for (int row = 0; row < cells.rows(page); row++) {
            int count = cells.rows(page) == 1
                    ? cells.columns(page)
                    : Math.max(row == 0 ? 1 : 0, cells.filledCellCount(page, row));
            for (int column = 0; column < count; column++) {
                frames.add(frameOf(whole, cells.at(row, column)));
            }
        }
        return frames;
    }

    /** Returns the frames of each animation of a sheet, in the order of their first rows. */
    public static Map<String, List<FrameImage>> cutRows(Page page, CellLayout cells, List<SheetRow> rows) {
        PixelBlock whole = PixelBlock.of(page);
        Map<String, List<FrameImage>> animations = new LinkedHashMap<>();
        for (int row = 0; row < Math.min(rows.size(), cells.rows(page)); row++) {
            SheetRow use = rows.get(row);
            if (!use.isUsed()) continue;
            for (int column = 0; column < Math.min(use.frames(), cells.columns(page)); column++) {
                animations
                        .computeIfAbsent(FrameNames.animationName(use.animation()), name -> new ArrayList<>())
                        .add(frameOf(whole, cells.at(row, column)));
            }
        }
        return animations;
    }

    private static FrameImage frameOf(PixelBlock whole, IntRect cell) {
        return new FrameImage("", whole.crop(cell), 0, 0, cell.width(), cell.height(), FrameAttributes.NONE);
    }

    /**
     * Gives the frames of one character one box. Cells are centred, and cells of one height keep their places relative to
     * each other. Cells of another height are moved up or down, so that their feet are as low as those of {@code standing}.
     */
    public static List<FrameImage> onOneGround(List<FrameImage> frames, FrameImage standing) {
        Map<Integer, List<Integer>> gaps = new LinkedHashMap<>();
        for (FrameImage frame : frames) {
            List<Integer> own = gaps.computeIfAbsent(frame.height(), height -> new ArrayList<>());
            IntRect visible = frame.block().visibleBounds();
            if (!visible.isEmpty()) own.add(frame.height() - frame.top() - visible.bottom());
        }
        int usual = mostCommon(gaps.getOrDefault(standing.height(), List.of()), 0);
        Map<Integer, Integer> grounds = new HashMap<>();
        // If any frame stands as far above its cell's edge as the others do, the cells share that edge, and the rest
        // jump.
        gaps.forEach(
                (height, own) -> grounds.put(height, height - (own.contains(usual) ? usual : mostCommon(own, usual))));
        return FrameImages.inOneBox(
                frames, frame -> new Vec2(Math.floorDiv(frame.width(), 2), grounds.getOrDefault(frame.height(), 0)));
    }

    /** The smallest of the most common numbers. */
    private static int mostCommon(List<Integer> numbers, int otherwise) {
        if (numbers.isEmpty()) return otherwise;
        Map<Integer, Long> counts = numbers.stream()
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Comparator.comparingLong(Map.Entry::getValue))
                .getKey();
    }
}
