package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.SheetRef;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.layer.Layer;
import pegbar.model.layer.Zone;

/** Keeps a character on its sheets when its file gets another name or folder. */
public final class Relocation {
    private Relocation() {}

    /** {@code sheets} are those of the document's first character. */
    public static Document of(Path old, Document document, Sheets sheets, Path target) {
        CharacterDef character = document.characters().get(0);
        Document moved = document.movedTo(target);
        if (document.format() == Format.CODENAME
                && character.fields().text(Role.SHEET).isEmpty()) {
            return moved.with(character.with(Role.SHEET, Value.of(character.fileName())));
        }
        if (Layer.areUsedBy(character)) {
            UnaryOperator<String> anew =
                    path -> path.isEmpty() ? path : Slashes.between(target, old.resolveSibling(Slashes.of(path)));
            return moved.with(Zone.put(
                    Layer.put(
                            character,
                            Layer.of(character).stream()
                                    .map(layer -> layer.with("sheet", anew.apply(layer.sheet())))
                                    .toList()),
                    Zone.of(character).stream()
                            .map(zone -> zone.with("palette", anew.apply(zone.palette())))
                            .toList()));
        }
        List<SheetRef> refs = document.sheets(character);
        if (document.format() != Format.NATIVE) return moved;
        Path folder = requireNonNull(target.getParent());
        return moved.with(character.with(
                Role.SHEET,
                new Value.Texts(IntStream.range(0, refs.size())
                        .mapToObj(page -> sheets.atlasFiles().stream()
                                .map(Sheets.AtlasFile::path)
                                .skip(sheets.atlasFiles().size() == refs.size() ? page : 0)
                                .filter(atlas -> sheets.atlasFiles().size() == refs.size()
                                        || String.valueOf(atlas.getFileName())
                                                .equalsIgnoreCase(
                                                        refs.get(page).written().replaceFirst(".*[/\\\\]", "")))
                                .findFirst()
                                .filter(atlas -> Objects.equals(atlas.getRoot(), folder.getRoot()))
                                .map(atlas -> Slashes.of(folder.relativize(atlas)))
                                .orElse(refs.get(page).written()))
                        .toList())));
    }
}
