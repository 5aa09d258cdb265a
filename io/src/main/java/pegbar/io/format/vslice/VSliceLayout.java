package pegbar.io.format.vslice;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.IconFiles;
import pegbar.io.format.SheetRef;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.hud.HealthBarStyle;
import pegbar.model.hud.IconLook;

/** A V-Slice character names its first sheet and that sheet's kind. Its clips name any further sheets. */
final class VSliceLayout extends EngineLayout {
    private static final int PIXEL_ICON_CELL = 32;

    VSliceLayout(CharacterFormat format) {
        super(format, "V-Slice", "data/characters/");
    }

    @Override
    public CharacterDef withSheetReferences(CharacterDef character, List<String> atlases, List<List<Integer>> pages) {
        List<String> names = withoutEndings(atlases);
        Fields fields = character.fields();
        fields = fields.with(FieldRole.SHEET, FieldValue.of(names.get(0)))
                .with(fields.spec("renderType").orElseThrow(), FieldValue.of(renderType(atlases)));
        if (character.clipNamed(ClipNames.IDLE).isEmpty() && !fields.values().containsKey("startingAnimation")) {
            Optional<Clip> resting = ClipNames.restingClipNames(character).findFirst();
            if (resting.isPresent()) {
                fields = fields.with(
                        fields.spec("startingAnimation").orElseThrow(),
                        FieldValue.of(resting.get().name()));
            }
        }
        return character.withFields(fields).withClips(namingExtraSheets(character.clips(), names, pages));
    }

    private static String renderType(List<String> atlases) {
        if (atlases.size() > 1) return "multisparrow";
        if (atlases.get(0).endsWith(".txt")) return "packer";
        return atlases.get(0).endsWith(SheetRef.ANIMATE_SUFFIX) ? "animateatlas" : "sparrow";
    }

    /** V-Slice loads an extra sheet only if some clip names it: one that plays from it, or failing that any. */
    private static List<Clip> namingExtraSheets(List<Clip> clips, List<String> names, List<List<Integer>> pages) {
        int[] named = pages.stream()
                .mapToInt(
                        own -> own.stream().filter(page -> page > 0).findFirst().orElse(0))
                .toArray();
        for (int page = 1; page < names.size(); page++) {
            List<Integer> now = IntStream.of(named).boxed().toList();
            for (int i = 0; i < named.length && !now.contains(page); i++) {
                if (named[i] != 0 && Collections.frequency(now, named[i]) == 1) continue;
                named[i] = page;
                break;
            }
        }
        return IntStream.range(0, clips.size())
                .mapToObj(i -> new Clip(clips.get(i).id(), clips.get(i).fields().without("renderType"))
                        .with(FieldRole.SHEET, FieldValue.of(named[i] == 0 ? "" : names.get(named[i]))))
                .toList();
    }

    @Override
    public List<String> iconImages(String icon) {
        return List.of("icons/icon-" + icon + ".png");
    }

    @Override
    public IconCells iconCells() {
        return IconCells.FIXED;
    }

    @Override
    public Optional<Path> iconDescription(Path image) {
        return Optional.of(image.resolveSibling(Document.baseNameOf(image) + ".xml"));
    }

    /** The icon of a pixel art character is cut into cells of 32 pixels, unless the file says otherwise. */
    @Override
    public CharacterDef withFullSizeIcon(CharacterDef character) {
        Fields fields = character.fields();
        return fields.flag(FieldRole.PIXELATED)
                ? character.withFields(
                        fields.put(fields.spec("healthIcon.isPixel").orElseThrow(), FieldValue.of(false)))
                : character;
    }

    @Override
    public HealthBarStyle healthBarStyle() {
        return HealthBarStyle.V_SLICE;
    }

    @Override
    public IconLook iconLook(CharacterDef character, IconFiles icon) {
        Fields fields = character.fields();
        boolean pixelArt = hasPixelIcon(fields);
        int cell = pixelArt ? PIXEL_ICON_CELL : HealthBarStyle.ICON_SIZE;
        boolean animated = !icon.atlas().frames().isEmpty();
        IntFunction<Optional<IconLook.State>> state = index -> animated
                ? icon.animation(List.of("idle", "losing", "winning").get(index), 24, true, Vec2.ZERO)
                : icon.cell(index, cell, cell);
        IconLook.State normal =
                state.apply(0).or(() -> icon.animation("", 0, false, Vec2.ZERO)).orElseGet(icon::whole);
        Rect box = normal.frames().frames().get(0).box();
        double scale =
                fields.values().get("healthIcon.scale") instanceof FieldValue.NumberValue number ? number.number() : 1;
        return new IconLook(
                IconLook.steps(normal, state.apply(1), state.apply(2), Math.nextUp(IconLook.WINNING_FROM)),
                HealthBarStyle.ICON_SIZE * scale / Math.max(1, Math.max(box.width(), box.height())),
                pixelArt ? Filter.NEAREST : Filter.LINEAR,
                FieldValue.of(true).equals(fields.values().get("healthIcon.flipX")),
                fields.values().get("healthIcon.offsets") instanceof FieldValue.NumberList pair
                                && pair.numbers().size() == 2
                        ? new Vec2(pair.numbers().get(0), pair.numbers().get(1))
                        : Vec2.ZERO,
                !animated);
    }

    /** The game cuts the icon by the character's settings and not by its size, so the settings must follow the image. */
    @Override
    public CharacterDef withIcon(CharacterDef character, IconFiles icon) {
        CharacterDef named = super.withIcon(character, icon);
        Fields fields = named.fields();
        boolean small = icon.height() <= 2 * PIXEL_ICON_CELL;
        return !icon.atlas().frames().isEmpty() || small == hasPixelIcon(fields)
                ? named
                : named.withFields(fields.put(fields.spec("healthIcon.isPixel").orElseThrow(), FieldValue.of(small)));
    }

    private static boolean hasPixelIcon(Fields fields) {
        return fields.values().get("healthIcon.isPixel") instanceof FieldValue.Flag flag
                ? flag.on()
                : fields.flag(FieldRole.PIXELATED);
    }
}
