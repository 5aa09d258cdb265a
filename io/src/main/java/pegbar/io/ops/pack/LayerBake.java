package pegbar.io.ops.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.layers.ArtCredits;
import pegbar.io.ops.create.GridImport;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.edit.CharacterAndClipListEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.grid.GridEdits;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerComposition;
import pegbar.model.layer.LayerCoverage;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;

/** What goes with every bake of a layered character, and its bake to a grid for {@code characters.ron}. */
public final class LayerBake {
    private static final List<Facing> FACINGS = List.of(Facing.values());

    private LayerBake() {}

    /** Names the gaps among the losses, and puts the credits beside {@code out}. Nothing happens for other characters. */
    public static void addCredits(
            OpenFile file, Function<ImageFile, Page> pages, Path out, WritePlan outputs, ConversionLosses losses) {
        CharacterDef character = file.character(null);
        if (!Layer.areUsedBy(character)) return;
        CharacterSheets sheets = file.sheets(character);
        PlayableCharacter playable = file.playable(character);
        LayerCoverage.of(Layer.of(character), sheets.atlas(), sheets.pixels(pages))
                .gaps()
                .forEach(gap -> losses.add("a layer has gaps", gap));
        String text = ArtCredits.of(
                file.path(),
                character,
                sheets,
                character.clips().stream()
                        .flatMap(clip -> playable.matchedFrames(clip).stream())
                        .distinct()
                        .toList(),
                image -> losses.add("no credit was found for these, so add it by hand", image));
        outputs.put(out.resolveSibling(Document.baseNameOf(out) + ".credits.txt"), text.getBytes(UTF_8));
    }

    /** Plans a sheet for each size of cell, and an entry for the first in a character list, which is added to if it exists. */
    public static PackPlan toGrid(OpenFile file, Function<ImageFile, Page> pages, Path list, Progress progress) {
        CharacterDef character = file.character(null);
        if (!Layer.areUsedBy(character)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    "only a layered character is baked to a grid; name an output that ends in "
                            + Formats.describeOutputEndings());
        }
        CharacterSheets sheets = file.requireCompleteSheets(character);
        PlayableCharacter playable = file.playable(character);
        Map<Integer, List<Clip>> bySide = rows(playable).stream()
                .collect(Collectors.groupingBy(clip -> side(playable, clip), TreeMap::new, Collectors.toList()));
        if (bySide.isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_FRAMES, file.path(), "none of its animations has frames; add a layer first");
        }
        WritePlan outputs = new WritePlan();
        ConversionLosses losses = new ConversionLosses();
        file.reportUndrawnParts(character, losses);
        sheets.files().forEach(outputs::protect);
        outputs.limitChangesTo(list, character.name());
        if (isNewIn(list, character.name())) outputs.markAsOnlyAddedTo(list);
        Path image = GridImport.assetsFolderOf(list).resolve(SafeFileNames.sanitise(character.name()) + ".png");
        List<String> sizes = new ArrayList<>();
        bySide.forEach((side, rows) -> {
            int columns = rows.stream()
                    .mapToInt(clip -> playable.timeline(clip).size())
                    .max()
                    .orElseThrow();
            if (!Limits.allowsImage((long) columns * side, (long) rows.size() * side)) {
                throw new InputException(
                        ProblemCode.TOO_LARGE,
                        file.path(),
                        "its sheet would be more than " + Limits.imageLimitText() + "; delete some animations");
            }
            Path path =
                    sizes.isEmpty() ? image : image.resolveSibling(Document.baseNameOf(image) + "-" + side + ".png");
            if (sizes.isEmpty()) {
                outputs.put(
                        list,
                        entry(
                                        list,
                                        playable,
                                        rows,
                                        side,
                                        columns,
                                        SlashPaths.of(
                                                GridImport.assetsFolderOf(list).relativize(image)),
                                        losses)
                                .bytes());
            }
            if (!sizes.isEmpty()) {
                rows.forEach(clip -> losses.add(
                        "a character has one tile size, so these are on " + path.getFileName()
                                + " and are not added to the list",
                        LayerComposition.actionName(clip.name())));
            }
            Vec2 usual = usualOffset(rows);
            for (Clip clip : rows) {
                if (IntStream.range(0, playable.timeline(clip).size())
                        .mapToObj(index ->
                                inCell(playable, clip, index, side, usual).drawnBounds())
                        .anyMatch(art -> art.x() < 0 || art.y() < 0 || art.right() > side || art.bottom() > side)) {
                    losses.add("offsets move these past the edge of their cells, where they are cut", clip.name());
                }
            }
            sizes.add(columns * side + " x " + rows.size() * side);
            outputs.putLazy(path, own -> PngEncoder.encode(sheet(playable, sheets, pages, rows, side, columns), own));
        });
        addCredits(file, pages, image, outputs, losses);
        progress.report(1, 1);
        return new PackPlan(
                list,
                outputs,
                (sizes.size() == 1 ? "A sheet of " : "Sheets of ") + String.join(" and ", sizes),
                sizes.size(),
                losses.lines(),
                List.of());
    }

    private static boolean isNewIn(Path list, String name) {
        return Files.exists(list)
                && Document.read(list).characters().stream()
                        .noneMatch(other -> other.name().equalsIgnoreCase(name));
    }

    /** One clip for each row, with the facings of an action together and in the game's order. */
    private static List<Clip> rows(PlayableCharacter playable) {
        CharacterDef character = playable.character();
        return character.clips().stream()
                .map(Clip::name)
                .flatMap(name -> isDirectional(playable, LayerComposition.actionName(name))
                        ? FACINGS.stream().map(facing -> LayerComposition.actionName(name) + "-" + facing.id())
                        : Stream.of(name))
                .distinct()
                .map(name -> character.clipNamed(name).orElseThrow())
                .filter(clip -> !playable.timeline(clip).isEmpty())
                .toList();
    }

    private static boolean isDirectional(PlayableCharacter playable, String action) {
        return FACINGS.stream()
                .allMatch(facing -> playable.character()
                        .clipNamed(action + "-" + facing.id())
                        .filter(clip -> !playable.timeline(clip).isEmpty())
                        .isPresent());
    }

    private static int side(PlayableCharacter playable, Clip clip) {
        return (int) Math.ceil(playable.timeline(clip).frames().stream()
                .mapToDouble(frame -> Math.max(frame.box().width(), frame.box().height()))
                .max()
                .orElseThrow());
    }

    /** The offset that most rows have. It stands for the bottom middle of a cell. */
    private static Vec2 usualOffset(List<Clip> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(
                        clip -> clip.fields().pair(FieldRole.OFFSET), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** A frame at the bottom middle of its cell, moved by its own offsets and mirrored as its clip is. */
    private static Pose inCell(PlayableCharacter playable, Clip clip, int index, int side, Vec2 usualOffset) {
        Pose pose = playable.poses(clip).get(index);
        Rect box = pose.frame().box();
        Vec2 way = pose.flipSigns();
        Vec2 shift = clip.fields()
                .pair(FieldRole.OFFSET)
                .minus(usualOffset)
                .plus(FrameOverrides.offsets(clip)
                        .getOrDefault(playable.playOrder(clip).get(index), Vec2.ZERO))
                .times(way)
                .rint();
        return new Pose(
                pose.frame(),
                new Matrix3x2d(
                        way.x(),
                        0,
                        0,
                        way.y(),
                        Math.floor((side - way.x() * box.width()) / 2) + shift.x(),
                        (way.y() < 0 ? side : side - box.height()) + shift.y()));
    }

    /** Each frame is cut to its cell. */
    private static Page sheet(
            PlayableCharacter playable,
            CharacterSheets sheets,
            Function<ImageFile, Page> pages,
            List<Clip> rows,
            int side,
            int columns) {
        Vec2 usual = usualOffset(rows);
        return new Painter(new CpuRenderer()).picture(columns * side, rows.size() * side, Argb.CLEAR, painter -> {
            for (int row = 0; row < rows.size(); row++) {
                int count = playable.timeline(rows.get(row)).size();
                for (int column = 0; column < count; column++) {
                    painter.setView(new View(
                            1,
                            (double) column * side,
                            (double) row * side,
                            new IntRect(column * side, row * side, side, side)));
                    inCell(playable, rows.get(row), column, side, usual)
                            .paint(painter, sheets.pixels(pages), Argb.WHITE);
                }
            }
        });
    }

    /** The game knows Walk, Run and Jump. An LPC walk stands in for a run that is missing, and a spellcast for a jump. */
    private static Document entry(
            Path list,
            PlayableCharacter playable,
            List<Clip> rows,
            int side,
            int columns,
            String texture,
            ConversionLosses losses) {
        CharacterDef blank = Document.blank(Formats.characterFormatWith(FormatTrait.GRID_CLIPS), list)
                .characters()
                .get(0);
        List<Clip> clips = new ArrayList<>();
        for (String name : blank.engine().usualClipNames()) {
            ToIntFunction<String> rowOf = action -> rows.stream()
                    .map(clip -> LayerComposition.actionName(clip.name()).toLowerCase(Locale.ROOT))
                    .toList()
                    .indexOf(action);
            int row = Stream.of(name.toLowerCase(Locale.ROOT), name.equals("Jump") ? "spellcast" : "walk", "walk")
                    .mapToInt(rowOf)
                    .filter(found -> found >= 0)
                    .findFirst()
                    .orElse(0);
            String action = LayerComposition.actionName(rows.get(row).name());
            if (!action.equalsIgnoreCase(name)) {
                losses.add(
                        "the game needs an animation that is missing, so another stands in", action + " for " + name);
            }
            Timeline timeline = playable.timeline(rows.get(row));
            if (!FrameOverrides.seconds(rows.get(row)).isEmpty()) {
                losses.add("a grid has one time for all frames, so the durations of these are averaged", action);
            }
            clips.add(GridEdits.withCellBlock(
                            new Clip(-1 - clips.size(), Fields.withDefaults(blank.clipSpecs())),
                            new IntRect(0, row, timeline.size(), isDirectional(playable, action) ? FACINGS.size() : 1))
                    .with(FieldRole.NAME, FieldValue.of(name))
                    .with(
                            FieldRole.FRAME_TIME,
                            FieldValue.of(
                                    DecimalText.round(Ticks.toSeconds(timeline.duration()) / timeline.size(), 4))));
        }
        Document document = Files.exists(list)
                ? Document.read(list)
                : Document.blank(Formats.characterFormatWith(FormatTrait.GRID_CLIPS), list);
        if (!document.format().has(FormatTrait.GRID_CLIPS)) {
            throw new InputException(
                    ProblemCode.EXISTS,
                    list,
                    "this is not a character list, so it was left alone; choose another name");
        }
        String name = playable.character().name();
        Optional<CharacterDef> old = document.characters().stream()
                .filter(other -> other.name().equals(name))
                .findFirst();
        Fields fields = Fields.withDefaults(blank.fields().known());
        for (FieldRole role : List.of(FieldRole.HEALTH, FieldRole.SPEED, FieldRole.RUN_MULTIPLIER)) {
            fields = fields.with(
                    role, FieldValue.of(playable.character().fields().number(role)));
        }
        CharacterDef entry = old.orElse(blank.withFields(fields))
                .with(FieldRole.NAME, FieldValue.of(name))
                .with(FieldRole.SHEET, FieldValue.of(texture))
                .with(FieldRole.TILE_SIZE, FieldValue.of(side))
                .with(FieldRole.COLUMNS, FieldValue.of(columns))
                .withClips(clips);
        return old.isPresent() || !Files.exists(list)
                ? document.with(entry)
                : document.withCharacters(CharacterAndClipListEdits.withCopy(
                        document.characters(), entry, document.characters().size()));
    }
}
