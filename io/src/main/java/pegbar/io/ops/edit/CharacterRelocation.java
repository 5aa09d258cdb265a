package pegbar.io.ops.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.SheetRef;
import pegbar.io.paths.SlashPaths;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.layer.ColourZone;
import pegbar.model.layer.Layer;

/** Updates a character's references to its sheets when its file is renamed or moved. */
public final class CharacterRelocation {
    private CharacterRelocation() {}

    /** Returns the document as it must be saved at {@code target}. {@code sheets} belong to its first character. */
    public static Document of(Path old, Document document, CharacterSheets sheets, Path target) {
        CharacterDef character = document.characters().get(0);
        Document moved = document.movedTo(target);
        if (document.format().has(FormatTrait.SHEET_NAMED_AFTER_FILE)
                && character.fields().text(FieldRole.SHEET).isEmpty()) {
            return moved.with(character.with(FieldRole.SHEET, FieldValue.of(character.fileName())));
        }
        if (Layer.areUsedBy(character)) {
            UnaryOperator<String> relocate = path ->
                    path.isEmpty() ? path : SlashPaths.relativePath(target, old.resolveSibling(SlashPaths.of(path)));
            return moved.with(ColourZone.put(
                    Layer.put(
                            character,
                            Layer.of(character).stream()
                                    .map(layer -> layer.with("sheet", relocate.apply(layer.sheet())))
                                    .toList()),
                    ColourZone.of(character).stream()
                            .map(zone -> zone.with("palette", relocate.apply(zone.palette())))
                            .toList()));
        }
        List<SheetRef> refs = document.sheets(character);
        if (!document.format().has(FormatTrait.RELATIVE_SHEET_PATHS)) return moved;
        Path folder = requireNonNull(target.getParent());
        // A character that lies over a game's file has no atlas. That file is the first that it uses.
        List<Path> named = sheets.atlasFiles().isEmpty() && refs.size() == 1
                ? sheets.files().stream().limit(1).map(FileCache::realPath).toList()
                : sheets.atlasFiles().stream()
                        .map(CharacterSheets.AtlasFile::path)
                        .toList();
        return moved.with(character.with(
                FieldRole.SHEET,
                new FieldValue.Texts(IntStream.range(0, refs.size())
                        .mapToObj(page -> named.stream()
                                .skip(named.size() == refs.size() ? page : 0)
                                .filter(atlas -> named.size() == refs.size()
                                        || String.valueOf(atlas.getFileName())
                                                .equalsIgnoreCase(refs.get(page)
                                                        .nameAsWritten()
                                                        .replaceFirst(".*[/\\\\]", "")))
                                .findFirst()
                                .filter(atlas -> Objects.equals(atlas.getRoot(), folder.getRoot()))
                                .map(atlas -> SlashPaths.of(folder.relativize(atlas)))
                                .orElse(refs.get(page).nameAsWritten()))
                        .toList())));
    }
}
