package pegbar.io.ops.create;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.IconLoader;
import pegbar.io.format.EngineLayout;
import pegbar.io.image.PngEncoder;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.Pose;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.Rect;
import pegbar.model.hud.HealthBarStyle;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.Thumbnail;
import pegbar.model.work.Progress;

/**
 * The plan for a health icon that is cut from a character's frames, in the place where the character's engine finds it.
 *
 * @param users the files that use the icon which the plan would replace
 */
public record NewIcon(Path file, WritePlan plan, List<Path> users) {
    private static final int SIZE = HealthBarStyle.ICON_SIZE;

    /** One face of the icon: a square of the stage, with a pose that stands in it. */
    public record Cell(Pose pose, Rect area) {}

    /** Draws the cells in one row. */
    public static Page draw(List<Cell> cells, IntFunction<Page> pages) {
        int width = cells.size() * SIZE;
        int[] pixels = new int[width * SIZE];
        for (int i = 0; i < cells.size(); i++) {
            int[] cell = Thumbnail.of(cells.get(i).pose, pages, cells.get(i).area, SIZE, SIZE);
            for (int at = 0; at < cell.length; at++) {
                pixels[at / SIZE * width + i * SIZE + at % SIZE] = Argb.unpremultiply(cell[at]);
            }
        }
        return Page.of(width, SIZE, pixels);
    }

    /** The square at the top of a pose, where a head usually is. */
    public static Rect likelyHead(Pose pose) {
        Rect art = pose.drawnBounds();
        double side = Math.max(1, Math.min(art.width(), art.height() * 0.6));
        return new Rect(art.centre().x() - side / 2, art.y(), side, side);
    }

    /**
     * Plans the icon's file. If the mod has an icon of this name, the plan has that as a conflicting file, so it is
     * written only with the user's consent.
     *
     * @throws InputException if the name cannot be used
     */
    public static NewIcon plan(Path character, EngineLayout layout, String name, Page image, FileCache cache) {
        IconLoader loader = new IconLoader(character, layout, cache);
        if (name.isBlank()
                || name.startsWith(".")
                || !SafeFileNames.sanitise(name).equals(name)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    character,
                    "\"" + name + "\" cannot be the name of an icon; use letters, digits and hyphens");
        }
        Path expected = loader.expectedPath(name).orElseThrow();
        // An icon of the base game is covered by the mod's, and is never changed.
        Path file = loader.find(name)
                .filter(found -> found.startsWith(cache.spelling(expected).resolveSibling("")))
                .orElse(expected);
        if (layout.iconDescription(file).filter(Files::exists).isPresent()) {
            throw new InputException(
                    ProblemCode.USAGE,
                    character,
                    "the icon \"" + name
                            + "\" has an XML file, which would not fit the new image; choose another name");
        }
        // The index also searches the mods nearby, but their characters have icons of their own.
        Path mod = GameFolders.gameOf(character).orElseGet(() -> GameFolders.rootOf(character));
        List<Path> users = !Files.exists(file)
                ? List.of()
                : new GameIndex(cache)
                        .candidates(List.of(file), List.of(character)).mentions().stream()
                                .map(GameIndex.Mention::file)
                                .filter(user -> FileCache.realPath(user).startsWith(FileCache.realPath(mod)))
                                .distinct()
                                .toList();
        WritePlan plan = new WritePlan().put(file, PngEncoder.encode(image));
        plan.allowNewIcon(file);
        return new NewIcon(file, plan, users);
    }

    /** Writes the icon, and returns the writer's notes. It fails if there is a file to replace, unless {@code replace} is true. */
    public List<String> write(PlanWriter writer, boolean replace) {

        return writer.write(plan, replace, Progress.NONE);
    }
}
