package pegbar.io.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.store.Slashes;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.check.Subject;
import pegbar.model.field.Role;

/** Finds and reads a character's atlases, and its images' headers. What is missing becomes a problem, never a failure. */
public final class SheetLoader {
    private final AssetFinder finder;
    private final Subject subject;
    private final Place place;
    private final List<Atlas> atlases = new ArrayList<>();
    private final List<Sheets.Image> pages = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private boolean complete = true;

    private SheetLoader(AssetFinder finder, Subject subject, Place place) {
        this.finder = finder;
        this.subject = subject;
        this.place = place;
    }

    /** {@code roots} gives the further folders to look in, and is asked only if they are needed. */
    public static Sheets load(Path file, Document document, CharacterDef character, Supplier<List<Path>> roots) {
        Subject subject = Subject.of(character, Role.SHEET);
        SheetLoader loader = new SheetLoader(new AssetFinder(file, roots), subject, document.locate(subject));
        for (SheetRef ref : document.sheets(character)) {
            if (ref.layout() == SheetRef.Layout.FUNKIN) {
                loader.funkin(ref.names().get(0));
            } else {
                loader.atlases.add(document.atlas());
                loader.image(ref.layout(), ref.names());
            }
        }
        return new Sheets(
                Atlas.pool(loader.atlases),
                List.copyOf(loader.pages),
                loader.complete,
                List.copyOf(loader.files),
                List.copyOf(loader.problems));
    }

    /** What a new Psych character calls an atlas: its path under the {@code images} folder above it, if there is one. */
    public static Optional<String> funkinName(Path atlas) {
        return imagesFolder(atlas)
                .map(images -> Slashes.of(
                        images.relativize(atlas.toAbsolutePath().normalize().resolveSibling(Document.stemOf(atlas)))));
    }

    /** The {@code images} folder that an atlas lies under. */
    public static Optional<Path> imagesFolder(Path atlas) {
        return AssetFolders.ancestors(atlas).stream()
                .filter(folder -> AssetFolders.isNamed(folder, "images"))
                .findFirst();
    }

    private void funkin(String name) {
        SheetRef.Layout layout = SheetRef.Layout.FUNKIN;
        Optional<Path> found = finder.find(layout, List.of(name + ".xml", name + ".txt"));
        Optional<Path> other = found.isPresent()
                ? Optional.empty()
                : finder.find(layout, List.of(name + "/Animation.json", name + ".json"))
                        .filter(file -> !file.toAbsolutePath().normalize().equals(finder.document()));
        Optional<Atlas> atlas = found.flatMap(this::atlas);
        atlases.add(atlas.orElse(Atlas.EMPTY));
        complete &= atlas.isPresent();
        if (other.isPresent()) {
            String kind = other.get().endsWith("Animation.json") ? "an Adobe Animate atlas" : "a JSON atlas";
            problems.add(Problem.error(
                            "unknown-format",
                            place,
                            "\"" + name + "\" is " + kind
                                    + ", which Pegbar cannot play; its fields can still be edited, or export it as Sparrow XML")
                    .about(subject));
            pages.add(new Sheets.Image(name + ".png", null));
            return;
        }
        if (found.isEmpty()) missing("atlas", layout, name + ".xml");
        image(layout, List.of(name + ".png"));
    }

    private Optional<Atlas> atlas(Path file) {
        try {
            files.add(file);
            Document document = Document.read(file);
            if (!document.format().isAtlas()) {
                throw new InputException(
                        "unknown-format",
                        file,
                        "this is a " + document.format().title() + ", not an atlas; put the sheet's own atlas here");
            }
            problems.addAll(document.problems());
            return Optional.of(document.atlas());
        } catch (InputException e) {
            problems.add(e.problem());
            return Optional.empty();
        }
    }

    private void image(SheetRef.Layout layout, List<String> names) {
        Optional<Path> found = finder.find(layout, names);
        ImageFile image = null;
        try {
            found.ifPresentOrElse(files::add, () -> missing("image", layout, names.get(0)));
            image = found.map(ImageFile::of).orElse(null);
        } catch (InputException e) {
            problems.add(e.problem());
        }
        String name = layout == SheetRef.Layout.BESIDE && found.isPresent()
                ? String.valueOf(found.get().getFileName())
                : names.get(0);
        pages.add(new Sheets.Image(name, image));
    }

    private void missing(String what, SheetRef.Layout layout, String name) {
        problems.add(Problem.error(
                        Problem.MISSING_FILE,
                        place,
                        "the " + what + " \"" + name + "\" is not in " + finder.expected(layout)
                                + "; put it there, or add the folder that holds it as an asset root (--assets on the command line)")
                .about(subject));
    }
}
