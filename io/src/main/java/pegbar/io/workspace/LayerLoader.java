package pegbar.io.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.store.Slashes;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.Subject;
import pegbar.model.field.Role;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Recolouring;
import pegbar.model.layer.Composition;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerGrids;
import pegbar.model.layer.Zone;

/** Finds the images and atlases of a layered character, and composes its frames. */
public final class LayerLoader {

    private final Shelf shelf;
    private final AssetFinder finder;
    private final Place place;
    private final List<Sheets.Image> pages = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final List<Path> awaited = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /** {@code file} is the character's, which need not exist yet. */
    public LayerLoader(Path file, Shelf shelf) {
        this(file, shelf, Place.of(file.toString()));
    }

    private LayerLoader(Path file, Shelf shelf, Place place) {

        this.shelf = shelf;
        this.place = place;
        finder = new AssetFinder(file, shelf);
    }

    static Sheets load(Path file, Document document, CharacterDef character, Shelf shelf) {
        LayerLoader loader = new LayerLoader(file, shelf, document.locate(Subject.of(character, Role.LAYERS)));
        List<Composition.Sheet> sheets = new ArrayList<>();
        for (Layer layer : Layer.of(character)) {
            Map<String, List<Frame>> animations = new LinkedHashMap<>();
            try {
                loader.add(layer, Zone.of(character, layer), animations);
            } catch (InputException e) {
                loader.problems.add(e.problem());
            }
            sheets.add(new Composition.Sheet(layer, animations));
        }
        Set<String> slots = Layer.of(character).stream().map(Layer::slot).collect(Collectors.toSet());
        for (Zone zone : Zone.of(character)) {
            zone.slots().stream()
                    .filter(slot -> !slots.contains(slot))
                    .forEach(slot -> loader.problems.add(Problem.warning(
                            "bad-value",
                            loader.place,
                            "the zone \"" + zone.name() + "\" colours the slot \"" + slot
                                    + "\", which no layer has; correct it, or take it out")));
        }
        boolean complete = loader.problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR);
        return new Sheets(
                Composition.of(sheets),
                List.copyOf(loader.pages),
                complete,
                List.copyOf(loader.files),
                List.copyOf(loader.awaited),
                List.copyOf(loader.problems));
    }

    /** A file by its path from the character's. */
    public Optional<Path> find(String path) {
        return finder.file(path);
    }

    /** A layer's files, by what {@link Layer#ANIMATION} stands for in each. */
    public Map<String, Path> files(Layer layer) {
        Map<String, Path> found = new LinkedHashMap<>();
        for (String animation : layer.sheet().contains(Layer.ANIMATION) ? LayerGrids.fileNames() : List.of("")) {
            find(path(layer, animation)).ifPresent(path -> found.put(animation, path));
        }
        return found;
    }

    /** The variants that a layer has files for, as a person would sort them. */
    public List<String> variants(Layer layer) {
        int at = layer.sheet().indexOf(Layer.VARIANT);
        if (at < 0) return List.of();
        String before = Slashes.of(layer.sheet().substring(0, at));
        String start = before.substring(before.lastIndexOf('/') + 1);
        String end =
                Slashes.of(layer.sheet().substring(at + Layer.VARIANT.length())).replaceFirst("/.*", "");
        return (before.contains(Layer.ANIMATION) ? LayerGrids.fileNames() : List.of(""))
                .stream()
                        .flatMap(animation -> finder
                                .folder(before.substring(0, before.length() - start.length())
                                        .replace(Layer.ANIMATION, animation))
                                .stream())
                        .flatMap(shelf::entries)
                        .map(entry -> String.valueOf(entry.getFileName()))
                        .filter(name -> name.length() > start.length() + end.length()
                                && name.startsWith(start)
                                && name.endsWith(end))
                        .map(name -> name.substring(start.length(), name.length() - end.length()))
                        .distinct()
                        .filter(variant ->
                                !files(layer.with("variant", variant)).isEmpty())
                        .sorted(FrameNames::compare)
                        .toList();
    }

    private static String path(Layer layer, String animation) {
        return layer.sheet().replace(Layer.ANIMATION, animation).replace(Layer.VARIANT, layer.variant());
    }

    private void add(Layer layer, Recolouring colours, Map<String, List<Frame>> animations) {
        Map<String, Path> found = files(layer);
        if (found.isEmpty()) {
            String path = path(layer, LayerGrids.WHOLE_SHEET);
            finder.expected(SheetRef.Layout.BESIDE, path).ifPresent(awaited::add);
            throw new InputException(
                    Problem.MISSING_FILE,
                    place,
                    "the layer \"" + layer.name() + "\" has no file \"" + path
                            + "\"; put it there, or choose another variant");
        }
        found.forEach((animation, path) -> {
            files.add(path);
            if (layer.grid().isEmpty()) {
                addAtlas(layer, path, colours, animations);
                return;
            }
            ImageFile image = shelf.image(path).recoloured(colours);
            animations.putAll(
                    LayerGrids.cut(layer, animation, pages.size(), new IntRect(0, 0, image.width(), image.height()))
                            .orElseThrow(
                                    () -> new InputException(
                                            "bad-value",
                                            place,
                                            "the grid \"" + layer.grid() + "\" of the layer \"" + layer.name()
                                                    + "\" does not fit its image; give lpc, lpc: and an animation's name, or a cell size such as 64x64")));
            pages.add(new Sheets.Image(path(layer, animation), image, null, 0));
        });
    }

    private void addAtlas(Layer layer, Path path, Recolouring colours, Map<String, List<Frame>> animations) {
        Document atlas = shelf.document(path);
        if (!atlas.format().isAtlas() || atlas.format() == Format.ANIMATE) {
            throw new InputException(
                    "bad-value",
                    place,
                    "the layer \"" + layer.name() + "\" is on a "
                            + atlas.format().title() + "; use an image, or an atlas of finished frames");
        }
        Sheets own = SheetLoader.load(path, atlas, atlas.characters().get(0), shelf);
        int first = pages.size();
        files.addAll(own.files());
        awaited.addAll(own.awaited());
        problems.addAll(own.problems());
        own.pages()
                .forEach(page -> pages.add(new Sheets.Image(
                        page.name(), page.file() == null ? null : page.file().recoloured(colours), null, 0)));
        own.atlas().animations().stream()
                .filter(animation -> !animation.played().isEmpty())
                .forEach(animation -> animations.put(
                        animation.name(),
                        animation.played().stream()
                                .map(frame -> frame.onPage(first + frame.page()))
                                .toList()));
    }
}
