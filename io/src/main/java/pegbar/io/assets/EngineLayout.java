package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.SheetRef;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** The formats that a character can be converted to, and where each keeps its files. */
public enum EngineLayout {
    PSYCH(Format.PSYCH, "Psych Engine", "characters/", ".json"),
    VSLICE(Format.VSLICE, "V-Slice", "data/characters/", ".json"),
    CODENAME(Format.CODENAME, "Codename Engine", "data/characters/", ".xml"),
    NATIVE(Format.NATIVE, "Pegbar", "", ".character.json");

    private static final String CHARACTERS = "characters/";

    public final Format format;
    private final String title;
    private final String folder;
    private final String ending;

    EngineLayout(Format format, String title, String folder, String ending) {
        this.format = format;
        this.title = title;
        this.folder = folder;
        this.ending = ending;
    }

    public String title() {
        return title;
    }

    /** The one that writes files of a format. */
    public static Optional<EngineLayout> of(Format format) {
        return Stream.of(values()).filter(target -> target.format == format).findFirst();
    }

    /** What an atlas will be called under {@code images}. */
    public static String sheetName(Path atlas) {
        return SheetLoader.funkinName(atlas)
                .orElse(CHARACTERS
                        + Document.baseNameOf(SheetLoader.isAnimate(atlas) ? requireNonNull(atlas.getParent()) : atlas))
                .replace(',', '-');
    }

    /** For each clip, the sheets that it plays from. */
    public static List<List<Integer>> pagesOfClips(PlayableCharacter playable) {
        return playable.character().clips().stream()
                .map(clip -> playable.timeline(clip).frames().stream()
                        .map(Frame::page)
                        .distinct()
                        .toList())
                .toList();
    }

    /** Whether a reference finds the atlas at a path under {@code images}. */
    public static boolean refersTo(SheetRef ref, String atlas) {
        return ref.names().contains(atlas) || ref.names().contains("images/" + atlas);
    }

    /** The frames of some sheets, at their paths under {@code images}, in the order in which references load them. */
    public static Atlas combineSheets(List<SheetRef> refs, List<String> paths, List<Atlas> sheets) {
        if (refs.size() == 1 && refs.get(0).layout() == SheetRef.Layout.NUMBERED) return Atlas.combine(sheets);
        return Atlas.combine(refs.stream()
                .map(ref -> sheets.get(IntStream.range(0, paths.size())
                        .filter(i -> refersTo(ref, paths.get(i)))
                        .findFirst()
                        .orElseThrow()))
                .toList());
    }

    /** Makes a character name the sheets that it stands on. */
    public CharacterDef withSheetReferences(PlayableCharacter playable, List<String> atlases) {
        return withSheetReferences(playable.character(), atlases, pagesOfClips(playable));
    }

    public Path file(Path mod, String id) {
        return mod.resolve(folder + id + ending);
    }

    /** Whether it can pool a packer text sheet with others. */
    public boolean canCombinePackerText() {
        return this == PSYCH || this == NATIVE;
    }

    /** The sheets' paths under {@code images}, without extensions, given those that they have now. */
    public List<String> sheetNames(String id, List<String> now) {
        if (this != CODENAME) return now;
        if (now.size() > 1) {
            return IntStream.rangeClosed(1, now.size())
                    .mapToObj(number -> CHARACTERS + id + "/" + number)
                    .toList();
        }
        return List.of(now.get(0).startsWith(CHARACTERS) ? now.get(0) : CHARACTERS + now.get(0));
    }

    /**
     * Makes a character name its sheets.
     *
     * @param atlases their paths under {@code images}, with extensions
     * @param pages for each clip, the sheets that it plays from
     */
    public CharacterDef withSheetReferences(CharacterDef character, List<String> atlases, List<List<Integer>> pages) {
        List<String> names = atlases.stream()
                .map(atlas ->
                        atlas.substring(0, atlas.lastIndexOf(atlas.endsWith(SheetRef.ANIMATE_SUFFIX) ? '/' : '.')))
                .toList();
        String first = names.get(0);
        return switch (this) {
            case PSYCH -> character.with(FieldRole.SHEET, FieldValue.of(String.join(", ", names)));
            case CODENAME ->
                character.with(
                        FieldRole.SHEET,
                        FieldValue.of(first.substring(
                                CHARACTERS.length(), names.size() > 1 ? first.lastIndexOf('/') : first.length())));
            case NATIVE ->
                character.with(
                        FieldRole.SHEET,
                        new FieldValue.Texts(
                                atlases.stream().map(atlas -> "images/" + atlas).toList()));
            case VSLICE -> {
                Fields fields = character.fields();
                String type = names.size() > 1
                        ? "multisparrow"
                        : atlases.get(0).endsWith(".txt")
                                ? "packer"
                                : atlases.get(0).endsWith(SheetRef.ANIMATE_SUFFIX) ? "animateatlas" : "sparrow";
                fields = fields.with(FieldRole.SHEET, FieldValue.of(first))
                        .with(fields.spec("renderType").orElseThrow(), FieldValue.of(type));
                if (character.clipNamed(ClipNames.IDLE).isEmpty()
                        && !fields.values().containsKey("startingAnimation")) {
                    Optional<Clip> resting =
                            ClipNames.restingClipNames(character).findFirst();
                    if (resting.isPresent()) {
                        fields = fields.with(
                                fields.spec("startingAnimation").orElseThrow(),
                                FieldValue.of(resting.get().name()));
                    }
                }
                yield character.withFields(fields).withClips(carrying(character.clips(), names, pages));
            }
        };
    }

    /** V-Slice loads an extra sheet only if some clip names it: one that plays from it, or failing that any. */
    private static List<Clip> carrying(List<Clip> clips, List<String> names, List<List<Integer>> pages) {
        int[] carried = pages.stream()
                .mapToInt(
                        own -> own.stream().filter(page -> page > 0).findFirst().orElse(0))
                .toArray();
        for (int page = 1; page < names.size(); page++) {
            List<Integer> now = IntStream.of(carried).boxed().toList();
            for (int i = 0; i < carried.length && !now.contains(page); i++) {
                if (carried[i] != 0 && Collections.frequency(now, carried[i]) == 1) continue;
                carried[i] = page;
                break;
            }
        }
        return IntStream.range(0, clips.size())
                .mapToObj(i -> new Clip(clips.get(i).id(), clips.get(i).fields().without("renderType"))
                        .with(FieldRole.SHEET, FieldValue.of(carried[i] == 0 ? "" : names.get(carried[i]))))
                .toList();
    }
}
