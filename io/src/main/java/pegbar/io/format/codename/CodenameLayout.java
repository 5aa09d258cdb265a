package pegbar.io.format.codename;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.IconFiles;
import pegbar.io.format.SheetRef;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.hud.HealthBarStyle;
import pegbar.model.hud.IconLook;

/** A Codename Engine character names one sheet under {@code characters}, or a folder there of sheets called 1, 2 and so on. */
final class CodenameLayout extends EngineLayout {
    CodenameLayout(CharacterFormat format) {
        super(format, "Codename Engine", "data/characters/");
    }

    @Override
    public CharacterDef withSheetReferences(CharacterDef character, List<String> atlases, List<List<Integer>> pages) {
        String first = withoutEndings(atlases).get(0);
        int end = atlases.size() > 1 ? first.lastIndexOf('/') : first.length();
        return character.with(FieldRole.SHEET, FieldValue.of(first.substring(CHARACTERS.length(), end)));
    }

    @Override
    public boolean alreadyNames(List<SheetRef> refs, List<String> atlases) {
        return atlases.size() == 1 && refs.get(0).names().contains(atlases.get(0));
    }

    @Override
    public boolean canListSheets() {
        return false;
    }

    @Override
    public List<String> sheetNames(String character, List<String> now) {
        if (now.size() > 1) {
            return IntStream.rangeClosed(1, now.size())
                    .mapToObj(number -> CHARACTERS + character + "/" + number)
                    .toList();
        }
        return List.of(now.get(0).startsWith(CHARACTERS) ? now.get(0) : CHARACTERS + now.get(0));
    }

    @Override
    public String groupName(String firstSheet) {
        return firstSheet.endsWith("/1") ? firstSheet.substring(0, firstSheet.length() - 2) : firstSheet;
    }

    /** The game loads numbered sheets for as long as it finds them, and prefers them to a single sheet. */
    @Override
    public Optional<String> competingAtlas(List<String> sheets) {
        String first = sheets.get(0);
        return Optional.of(
                sheets.size() == 1
                        ? first + SheetRef.FIRST_SHEET_SUFFIX
                        : groupName(first) + "/" + (sheets.size() + 1) + ".xml");
    }

    @Override
    public List<String> iconImages(String icon) {
        return List.of("icons/" + icon + ".png", "icons/" + icon + "/icon.png");
    }

    @Override
    public IconCells iconCells() {
        return IconCells.SCALED;
    }

    @Override
    public Optional<Path> iconDescription(Path image) {
        return Optional.of(image.resolveSibling("data.xml")).filter(any -> image.endsWith("icon.png"));
    }

    @Override
    public HealthBarStyle healthBarStyle() {
        return HealthBarStyle.CODENAME;
    }

    @Override
    public String healthBarImage() {
        return "game/healthBar.png";
    }

    @Override
    public IconLook iconLook(CharacterDef character, IconFiles icon) {
        return new CodenameIcon(icon).look();
    }
}
