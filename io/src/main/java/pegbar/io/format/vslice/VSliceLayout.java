package pegbar.io.format.vslice;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.SheetRef;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** A V-Slice character names its first sheet and that sheet's kind. Its clips name any further sheets. */
final class VSliceLayout extends EngineLayout {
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
}
