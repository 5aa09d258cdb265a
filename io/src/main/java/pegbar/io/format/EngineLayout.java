package pegbar.io.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.hud.HealthBarStyle;
import pegbar.model.hud.IconLook;

/**
 * Where an engine keeps a character and its sheets, and how the character names them. A format that has a layout is a
 * choice of {@code convert --to}. Sheets are named by their paths under the mod's {@code images} folder.
 */
public abstract class EngineLayout {
    /** The usual folder of characters' sheets, under {@code images}. */
    public static final String CHARACTERS = "characters/";

    private final CharacterFormat format;
    private final String title;
    private final String folder;

    /** {@code folder} is where characters lie in a mod. It is empty, or ends in a slash. */
    protected EngineLayout(CharacterFormat format, String title, String folder) {
        this.format = format;
        this.title = title;
        this.folder = folder;
    }

    public final CharacterFormat format() {
        return format;
    }

    /** What the user types after {@code --to}. */
    public final String id() {
        return format.id();
    }

    /** The engine's name. */
    public final String title() {
        return title;
    }

    public final Path file(Path mod, String name) {
        return mod.resolve(folder + name + format.newFileEnding());
    }

    /** Whether the game looks for characters in one folder of a mod. */
    public final boolean hasCharacterFolder() {
        return !folder.isEmpty();
    }

    /**
     * Makes a character name its sheets.
     *
     * @param atlases their paths, with endings
     * @param pages for each clip, the sheets that it plays from
     */
    public abstract CharacterDef withSheetReferences(
            CharacterDef character, List<String> atlases, List<List<Integer>> pages);

    /** Makes a character name the sheets that it plays from. */
    public final CharacterDef withSheetReferences(PlayableCharacter playable, List<String> atlases) {
        return withSheetReferences(playable.character(), atlases, pagesOfClips(playable));
    }

    /** Whether a character's references find exactly these atlases, so that it can keep its own spelling of them. */
    public boolean alreadyNames(List<SheetRef> refs, List<String> atlases) {
        return refs.size() == atlases.size()
                && IntStream.range(0, refs.size()).allMatch(i -> refersTo(refs.get(i), atlases.get(i)));
    }

    /** Whether one character can use sheets of different atlas formats together. */
    public boolean canMixSheetFormats() {
        return false;
    }

    /** Whether a character can use several sheets with any names. If not, {@link #sheetNames} chooses the names. */
    public boolean canListSheets() {
        return true;
    }

    /** The paths that the sheets must have, without endings, given those that they have now. */
    public List<String> sheetNames(String character, List<String> now) {
        return now;
    }

    /** The name of a group of sheets, given the path of the first without its ending. */
    public String groupName(String firstSheet) {
        return firstSheet;
    }

    /** An atlas that the game would load with these sheets, or instead of them, if it existed. */
    public Optional<String> competingAtlas(List<String> sheets) {
        return Optional.empty();
    }

    /** The images that the game tries for a health icon, best first, by their paths under {@code images}. */
    public List<String> iconImages(String icon) {
        return List.of("icons/icon-" + icon + ".png", "icons/" + icon + ".png");
    }

    /** Where a new health icon goes, under {@code images}. */
    public String newIconImage(String icon) {
        return iconImages(icon).get(0);
    }

    /** How the game cuts and sizes the cells of a health icon. */
    public IconCells iconCells() {
        return IconCells.OWN_SIZE;
    }

    /** The file beside an icon's image that animates it, if the game reads one. */
    public Optional<Path> iconDescription(Path image) {
        return Optional.empty();
    }

    /** Makes a character show an icon whose cells are 150 pixels wide. */
    public CharacterDef withFullSizeIcon(CharacterDef character) {
        return character;
    }

    /** How a game treats the square cells of a health icon, which lie in one row. */
    public enum IconCells {
        /** The cells may have any size, and are shown at that size. */
        OWN_SIZE,
        /** The cells may have any size, and are shown 150 pixels wide. */
        SCALED,
        /** The cells must be 150 pixels wide, unless the character says that they are pixel art. */
        FIXED
    }

    /** The paths of some atlases, without their endings. */
    protected static List<String> withoutEndings(List<String> atlases) {
        return atlases.stream()
                .map(atlas -> atlas.substring(
                        0, atlas.lastIndexOf(Formats.folderAtlas(atlas).isPresent() ? '/' : '.')))
                .toList();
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

    /** The frames of the sheets at some paths, in the order in which the references load them. */
    public static Atlas combineSheets(List<SheetRef> refs, List<String> paths, List<Atlas> sheets) {
        if (refs.size() == 1 && refs.get(0).layout() == SheetRef.Layout.NUMBERED) return Atlas.combine(sheets);
        return Atlas.combine(refs.stream()
                .map(ref -> sheets.get(IntStream.range(0, paths.size())
                        .filter(i -> refersTo(ref, paths.get(i)))
                        .findFirst()
                        .orElseThrow()))
                .toList());
    }

    private static boolean refersTo(SheetRef ref, String atlas) {
        return ref.names().contains(atlas) || ref.names().contains("images/" + atlas);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof EngineLayout that && format == that.format;
    }

    @Override
    public final int hashCode() {
        return id().hashCode();
    }

    @Override
    public final String toString() {
        return id();
    }

    /** How the game places its health bar. */
    public HealthBarStyle healthBarStyle() {
        return HealthBarStyle.PSYCH;
    }

    /** The image of the health bar's frame, under {@code images}. */
    public String healthBarImage() {
        return "healthBar.png";
    }

    /** How the game shows an icon. By default it shows a row of cells at their own size, and has no winning cell. */
    public IconLook iconLook(CharacterDef character, IconFiles icon) {
        int cells = IconLook.cellCount(icon.width(), icon.height());
        int width = icon.width() / cells;
        return new IconLook(
                IconLook.steps(
                        icon.cell(0, width, icon.height()).orElseThrow(),
                        icon.cell(1, width, icon.height()),
                        Optional.empty(),
                        0),
                1,
                icon.name().endsWith("-pixel") ? Filter.NEAREST : Filter.LINEAR,
                false,
                new Vec2(width - HealthBarStyle.ICON_SIZE, icon.height() - HealthBarStyle.ICON_SIZE).times(1.0 / cells),
                true);
    }

    /** Makes a character show an icon. */
    public CharacterDef withIcon(CharacterDef character, IconFiles icon) {
        return character.with(FieldRole.ICON, FieldValue.of(icon.name()));
    }
}
