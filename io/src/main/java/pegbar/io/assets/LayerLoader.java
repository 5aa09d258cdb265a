package pegbar.io.assets;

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
import pegbar.io.format.FormatTrait;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Recolouring;
import pegbar.model.layer.ColourZone;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerComposition;
import pegbar.model.layer.LayerGrids;

/** Finds the images and atlases of a layered character, and composes its frames. */
public final class LayerLoader {

    private final FileCache cache;
    private final AssetFinder finder;
    private final FilePosition place;
    private final List<CharacterSheets.Image> pages = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final List<Path> awaited = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /** {@code file} is the character's, which need not exist yet. */
    public LayerLoader(Path file, FileCache cache) {
        this(file, cache, FilePosition.of(file.toString()));
    }

    private LayerLoader(Path file, FileCache cache, FilePosition place) {

        this.cache = cache;
        this.place = place;
        finder = new AssetFinder(file, cache);
    }

    static CharacterSheets load(Path file, Document document, CharacterDef character, FileCache cache) {
        LayerLoader loader =
                new LayerLoader(file, cache, document.locate(FieldReference.of(character, FieldRole.LAYERS)));
        List<LayerComposition.Sheet> sheets = new ArrayList<>();
        for (Layer layer : Layer.of(character)) {
            Map<String, List<Frame>> animations = new LinkedHashMap<>();
            try {
                loader.add(layer, ColourZone.of(character, layer), animations);
            } catch (InputException e) {
                loader.problems.add(e.problem());
            }
            sheets.add(new LayerComposition.Sheet(layer, animations));
        }
        Set<String> slots = Layer.of(character).stream().map(Layer::slot).collect(Collectors.toSet());
        for (ColourZone zone : ColourZone.of(character)) {
            zone.slots().stream()
                    .filter(slot -> !slots.contains(slot))
                    .forEach(slot -> loader.problems.add(Problem.warning(
                                    ProblemCode.BAD_VALUE,
                                    loader.place,
                                    "the zone \"" + zone.name() + "\" colours the slot \"" + slot
                                            + "\", which no layer has; correct it, or take it out")
                            .withValue(zone.name() + ": " + slot)));
        }
        boolean complete = loader.problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR);
        return new CharacterSheets(
                LayerComposition.of(sheets),
                List.copyOf(loader.pages),
                complete,
                List.copyOf(loader.files),
                List.copyOf(loader.awaited),
                List.copyOf(loader.problems));
    }

    /** A file by its path from the character's. */
    public Optional<Path> find(String path) {
        return finder.findFile(path);
    }

    /** A layer's files, by what {@link AsepriteLayer#ANIMATION} stands for in each. */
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
        String before = SlashPaths.of(layer.sheet().substring(0, at));
        String start = before.substring(before.lastIndexOf('/') + 1);
        String end = SlashPaths.of(layer.sheet().substring(at + Layer.VARIANT.length()))
                .replaceFirst("/.*", "");
        return (before.contains(Layer.ANIMATION) ? LayerGrids.fileNames() : List.of(""))
                .stream()
                        .flatMap(animation -> finder
                                .findFolder(before.substring(0, before.length() - start.length())
                                        .replace(Layer.ANIMATION, animation))
                                .stream())
                        .flatMap(cache::entries)
                        .map(entry -> String.valueOf(entry.getFileName()))
                        .filter(name -> name.length() > start.length() + end.length()
                                && name.startsWith(start)
                                && name.endsWith(end))
                        .map(name -> name.substring(start.length(), name.length() - end.length()))
                        .distinct()
                        .filter(variant ->
                                !files(layer.with("variant", variant)).isEmpty())
                        .sorted(FrameNames::compareNaturally)
                        .toList();
    }

    private static String path(Layer layer, String animation) {
        return layer.sheet().replace(Layer.ANIMATION, animation).replace(Layer.VARIANT, layer.variant());
    }

    private void add(Layer layer, Recolouring colours, Map<String, List<Frame>> animations) {
        Map<String, Path> found = files(layer);
        if (found.isEmpty()) {
            String path = path(layer, LayerGrids.WHOLE_SHEET);
            finder.expectedPath(SheetRef.Layout.BESIDE, path).ifPresent(awaited::add);
            throw new InputException(Problem.error(
                            ProblemCode.MISSING_FILE,
                            place,
                            "the layer \"" + layer.name() + "\" has no file \"" + path
                                    + "\"; put it there, or choose another variant")
                    .withValue(layer.name() + ": " + path));
        }
        found.forEach((animation, path) -> {
            files.add(path);
            if (layer.grid().isEmpty()) {
                addAtlas(layer, path, colours, animations);
                return;
            }
            ImageFile image = cache.image(path).recoloured(colours);
            animations.putAll(LayerGrids.cutIntoAnimations(
                            layer, animation, pages.size(), new IntRect(0, 0, image.width(), image.height()))
                    .orElseThrow(() -> new InputException(Problem.error(
                                    ProblemCode.BAD_VALUE,
                                    place,
                                    "the grid \"" + layer.grid() + "\" of the layer \"" + layer.name()
                                            + "\" does not fit its image; give lpc, lpc: and an animation's name, or a cell size such as 64x64")
                            .withValue(layer.name() + ": " + layer.grid()))));
            pages.add(new CharacterSheets.Image(path(layer, animation), image, null, 0));
        });
    }

    private void addAtlas(Layer layer, Path path, Recolouring colours, Map<String, List<Frame>> animations) {
        Document atlas = cache.document(path);
        if (!atlas.format().isAtlas() || atlas.format().has(FormatTrait.COMPOSED_FRAMES)) {
            throw new InputException(Problem.error(
                            ProblemCode.BAD_VALUE,
                            place,
                            "the layer \"" + layer.name() + "\" is on a "
                                    + atlas.format().title() + "; use an image, or an atlas of finished frames")
                    .withValue(layer.name()));
        }
        CharacterSheets own = SheetLoader.load(path, atlas, atlas.characters().get(0), cache);
        int first = pages.size();
        files.addAll(own.files());
        awaited.addAll(own.missingFiles());
        problems.addAll(own.problems());
        own.pages()
                .forEach(page -> pages.add(new CharacterSheets.Image(
                        page.name(), page.file() == null ? null : page.file().recoloured(colours), null, 0)));
        own.atlas().animations().stream()
                .filter(animation -> !animation.playOrder().isEmpty())
                .forEach(animation -> animations.put(
                        animation.name(),
                        animation.playOrder().stream()
                                .map(frame -> frame.withPage(first + frame.page()))
                                .toList()));
    }
}
