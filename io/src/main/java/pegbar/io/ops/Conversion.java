package pegbar.io.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SparrowText;
import pegbar.io.store.AtomicWriter;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.character.Suggestions;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.convert.Carry;
import pegbar.model.convert.Casting;
import pegbar.model.convert.Losses;
import pegbar.model.convert.Registration;

/** A character and its sheets in another engine's layout. It is worked out whole before anything is written. */
public final class Conversion {
    private final Losses losses = new Losses();
    private final Map<Path, byte[]> files = new LinkedHashMap<>();
    private final Set<Path> inputs = new HashSet<>();
    private final Path file;
    private final CharacterDef character;

    /**
     * Plans a conversion. A bare atlas becomes a new character, with proposed names.
     *
     * @param from the file that the figure comes from
     * @param id the new character's name
     * @throws InputException if the character cannot be converted
     */
    public Conversion(Path from, Document document, Figure figure, Sheets sheets, Target target, String id, Path mod) {
        refuseUnfit(from, document, figure, sheets, id);
        inputs.add(Shelf.realPath(from));
        sheets.files().forEach(input -> inputs.add(Shelf.realPath(input)));
        Figure source = document.format().isAtlas() ? Casting.of(figure, figure.side()) : figure;
        file = target.file(mod, id);
        Document blank = Document.blank(target.format, file);
        document.extras().forEach(extra -> losses.add("scripts and other elements are left behind", extra));
        List<String> atlases = copySheets(sheets, target, id, mod.resolve("images"));
        List<List<Integer>> pages = source.character().clips().stream()
                .map(clip -> source.timeline(clip).frames().stream()
                        .map(Frame::page)
                        .distinct()
                        .toList())
                .toList();
        CharacterDef carried = target.naming(Carry.of(source, blank.characters().get(0), losses), atlases, pages);
        character = Registration.of(
                source, new Figure(carried, pool(blank.sheets(carried), atlases, sheets)).on(source.side()), losses);
        files.put(file, blank.with(character).bytes());
    }

    /** The side that a figure seems to have been made for. */
    public static Side likelySide(Document document, Figure figure) {
        return document.format().isAtlas()
                ? Casting.likelySide(figure)
                : figure.engine().likelySide(figure.character());
    }

    /** The new character's file. */
    public Path file() {
        return file;
    }

    public CharacterDef character() {
        return character;
    }

    /** Everything that it consists of. */
    public List<Path> files() {
        return List.copyOf(files.keySet());
    }

    /** What the target cannot hold, in words. */
    public List<String> losses() {
        return losses.lines();
    }

    /** The files that exist and hold something else. */
    public List<Path> clashes() {
        return files().stream()
                .filter(path -> Files.exists(path) && !holds(path))
                .toList();
    }

    /** Writes all the files or none. One that already has the right bytes is left alone. */
    public void write(boolean replace) {
        List<Path> clashes = clashes();
        for (Path clash : clashes) {
            if (inputs.contains(Shelf.realPath(clash))) {
                throw new InputException(
                        "in-use",
                        clash,
                        "this is part of the character being converted, and is never replaced; choose another folder or name");
            }
        }
        if (!replace && !clashes.isEmpty()) {
            throw new InputException(
                    "exists",
                    clashes.get(0),
                    "it exists" + (clashes.size() > 1 ? ", as do " + (clashes.size() - 1) + " more of the files" : "")
                            + ", so nothing was written; choose another folder, or allow replacing (--force on the command line)");
        }
        Map<Path, byte[]> wanted = new LinkedHashMap<>(files);
        wanted.keySet().removeIf(path -> Files.exists(path) && !clashes.contains(path));
        AtomicWriter.STANDARD.writeAll(wanted);
    }

    private boolean holds(Path path) {
        return Files.isRegularFile(path) && Arrays.equals(Limits.read(path, Limits.IMAGE_BYTES), files.get(path));
    }

    private static void refuseUnfit(Path from, Document document, Figure figure, Sheets sheets, String id) {
        if (figure.engine().rules().isEmpty()) {
            throw new InputException(
                    "usage",
                    from,
                    "a " + document.format().title()
                            + " cannot be converted; choose a Psych, V-Slice, Codename or Pegbar character, or an atlas");
        }
        if (!sheets.complete() || sheets.pages().isEmpty()) {
            throw new InputException(sheets.problems().stream()
                    .findFirst()
                    .orElse(Problem.error(
                            Problem.MISSING_FILE, Place.of(from.toString()), "it names no sheet; give it one first")));
        }
        if (id.isBlank() || id.startsWith(".") || id.chars().anyMatch(c -> c < ' ' || "/\\:*?\"<>|".indexOf(c) >= 0)) {
            throw new InputException(
                    "usage", from, "\"" + id + "\" cannot be the name of a file; use letters, digits and hyphens");
        }
    }

    /** Gives the atlases' paths under {@code images}. */
    private List<String> copySheets(Sheets sheets, Target target, String id, Path images) {
        Set<String> names = new LinkedHashSet<>();
        for (Sheets.AtlasFile atlas : sheets.atlasFiles()) {
            names.add(Suggestions.freeName(
                    SheetLoader.funkinName(atlas.path())
                            .orElse("characters/" + Document.stemOf(atlas.path()))
                            .replace(',', '-'),
                    names));
        }
        List<String> atlases = new ArrayList<>();
        for (String name : target.sheetNames(id, List.copyOf(names))) {
            int page = atlases.size();
            Document atlas = sheets.atlasFile(page).orElseThrow().document();
            boolean packer = atlas.format() == Format.PACKER;
            boolean rewritten = packer && names.size() > 1 && !target.poolsPackerText();
            atlases.add(name + (packer && !rewritten ? ".txt" : ".xml"));
            sheets.image(page)
                    .ifPresentOrElse(
                            image -> files.put(
                                    images.resolve(name + ".png"), Limits.read(image.path(), Limits.IMAGE_BYTES)),
                            () -> losses.add(
                                    "an image is missing, and cannot be copied",
                                    sheets.pages().get(page).name()));
            files.put(
                    images.resolve(atlases.get(page)),
                    rewritten
                            ? SparrowText.of(atlas.atlas(), name.substring(name.lastIndexOf('/') + 1) + ".png")
                                    .getBytes(UTF_8)
                            : atlas.bytes());
        }
        return atlases;
    }

    /** The frames in the order in which the target will load them. */
    private static Atlas pool(List<SheetRef> refs, List<String> atlases, Sheets sheets) {
        if (refs.size() == 1 && refs.get(0).layout() == SheetRef.Layout.NUMBERED) return sheets.atlas();
        List<Atlas> loaded = new ArrayList<>();
        for (SheetRef ref : refs) {
            int page = IntStream.range(0, atlases.size())
                    .filter(i ->
                            ref.names().contains(atlases.get(i)) || ref.names().contains("images/" + atlases.get(i)))
                    .findFirst()
                    .orElseThrow();
            loaded.add(sheets.atlasFile(page).orElseThrow().document().atlas());
        }
        return Atlas.pool(loaded);
    }
}
