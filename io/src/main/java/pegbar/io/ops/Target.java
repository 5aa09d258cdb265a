package pegbar.io.ops;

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
import pegbar.io.workspace.SheetLoader;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.character.Figure;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/** The formats that a character can be converted to, and where each keeps its files. */
public enum Target {
    PSYCH(Format.PSYCH, "Psych Engine", "characters/", ".json"),
    VSLICE(Format.VSLICE, "V-Slice", "data/characters/", ".json"),
    CODENAME(Format.CODENAME, "Codename Engine", "data/characters/", ".xml"),
    NATIVE(Format.NATIVE, "Pegbar", "", ".character.json");

    private static final String CHARACTERS = "characters/";

    final Format format;
    private final String title;
    private final String folder;
    private final String ending;

    Target(Format format, String title, String folder, String ending) {
        this.format = format;
        this.title = title;
        this.folder = folder;
        this.ending = ending;
    }

    public String title() {
        return title;
    }

    /** The one that writes files of a format. */
    public static Optional<Target> of(Format format) {
        return Stream.of(values()).filter(target -> target.format == format).findFirst();
    }

    /** What an atlas will be called under {@code images}. */
    static String sheetName(Path atlas) {
        return SheetLoader.funkinName(atlas)
                .orElse(CHARACTERS
                        + Document.stemOf(SheetLoader.isAnimate(atlas) ? requireNonNull(atlas.getParent()) : atlas))
                .replace(',', '-');
    }

    /** For each clip, the sheets that it plays from. */
    static List<List<Integer>> pagesOfClips(Figure figure) {
        return figure.character().clips().stream()
                .map(clip -> figure.timeline(clip).frames().stream()
                        .map(Frame::page)
                        .distinct()
                        .toList())
                .toList();
    }

    /** Whether a reference finds the atlas at a path under {@code images}. */
    static boolean names(SheetRef ref, String atlas) {
        return ref.names().contains(atlas) || ref.names().contains("images/" + atlas);
    }

    /** The frames of some sheets, at their paths under {@code images}, in the order in which references load them. */
    static Atlas pool(List<SheetRef> refs, List<String> paths, List<Atlas> sheets) {
        if (refs.size() == 1 && refs.get(0).layout() == SheetRef.Layout.NUMBERED) return Atlas.pool(sheets);
        return Atlas.pool(refs.stream()
                .map(ref -> sheets.get(IntStream.range(0, paths.size())
                        .filter(i -> names(ref, paths.get(i)))
                        .findFirst()
                        .orElseThrow()))
                .toList());
    }

    /** Makes a character name the sheets that it stands on. */
    CharacterDef naming(Figure figure, List<String> atlases) {
        return naming(figure.character(), atlases, pagesOfClips(figure));
    }

    Path file(Path mod, String id) {
        return mod.resolve(folder + id + ending);
    }

    /** Whether it can pool a packer text sheet with others. */
    boolean poolsPackerText() {
        return this == PSYCH || this == NATIVE;
    }

    /** The sheets' paths under {@code images}, without extensions, given those that they have now. */
    List<String> sheetNames(String id, List<String> now) {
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
    CharacterDef naming(CharacterDef character, List<String> atlases, List<List<Integer>> pages) {
        List<String> names = atlases.stream()
                .map(atlas -> atlas.substring(0, atlas.lastIndexOf(atlas.endsWith(SheetRef.ANIMATE) ? '/' : '.')))
                .toList();
        String first = names.get(0);
        return switch (this) {
            case PSYCH -> character.with(Role.SHEET, Value.of(String.join(", ", names)));
            case CODENAME ->
                character.with(
                        Role.SHEET,
                        Value.of(first.substring(
                                CHARACTERS.length(), names.size() > 1 ? first.lastIndexOf('/') : first.length())));
            case NATIVE ->
                character.with(
                        Role.SHEET,
                        new Value.Texts(
                                atlases.stream().map(atlas -> "images/" + atlas).toList()));
            case VSLICE -> {
                Fields fields = character.fields();
                String type = names.size() > 1
                        ? "multisparrow"
                        : atlases.get(0).endsWith(".txt")
                                ? "packer"
                                : atlases.get(0).endsWith(SheetRef.ANIMATE) ? "animateatlas" : "sparrow";
                fields = fields.with(Role.SHEET, Value.of(first))
                        .with(fields.spec("renderType").orElseThrow(), Value.of(type));
                if (character.clipNamed(ClipNames.IDLE).isEmpty()
                        && !fields.values().containsKey("startingAnimation")) {
                    Optional<Clip> resting = ClipNames.resting(character).findFirst();
                    if (resting.isPresent()) {
                        fields = fields.with(
                                fields.spec("startingAnimation").orElseThrow(),
                                Value.of(resting.get().name()));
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
                        .with(Role.SHEET, Value.of(carried[i] == 0 ? "" : names.get(carried[i]))))
                .toList();
    }
}
