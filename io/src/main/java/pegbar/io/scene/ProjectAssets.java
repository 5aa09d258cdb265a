package pegbar.io.scene;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.LooseImages;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Mesh;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.Thumbnail;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.MeshThumbnail;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneAssets;
import pegbar.model.scene.SceneCharacter;
import pegbar.model.scene.SceneDef;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** The loaded assets of a project. Any thread may load assets, and looking one up never waits. */
public final class ProjectAssets implements SceneAssets {
    private record LoadedAsset(@Nullable Object value, List<Problem> problems, Set<Path> files) {}

    private final Project project;
    private final List<Path> roots;
    private final Map<Renderable, LoadedAsset> loaded = new ConcurrentHashMap<>();
    private volatile Map<Path, Document> edited = Map.of();

    /** {@code roots} are further folders to find characters' sheets in. */
    public ProjectAssets(Project project, List<Path> roots) {
        this.project = project;
        this.roots = roots;
    }

    /** Renderables that differ only in size, tint or clip share an asset. */
    private static Renderable key(Renderable renderable) {
        if (renderable instanceof Renderable.Picture picture) {
            return new Renderable.Picture(picture.path(), 0, 0, picture.source(), 0);
        }
        return renderable instanceof Renderable.AnimatedCharacter animatedCharacter
                ? new Renderable.AnimatedCharacter(
                        animatedCharacter.path(), animatedCharacter.character(), "", Facing.DOWN)
                : renderable;
    }

    public List<Renderable> missingFrom(SceneDef scene) {
        return scene.entities().stream()
                .map(EntityDef::renderable)
                .filter(Objects::nonNull)
                .map(ProjectAssets::key)
                .distinct()
                .filter(one -> !loaded.containsKey(one))
                .toList();
    }

    /** Loads the assets that a scene needs, and returns their problems. */
    public List<Problem> load(SceneDef scene, Progress progress) {
        List<Renderable> wanted = missingFrom(scene);
        Parallel.map(wanted.size(), progress, i -> load(wanted.get(i)));
        return scene.entities().stream()
                .map(EntityDef::renderable)
                .filter(Objects::nonNull)
                .flatMap(one -> problems(one).stream())
                .distinct()
                .toList();
    }

    public List<Problem> load(Renderable renderable) {
        Renderable key = key(renderable);
        if (!loaded.containsKey(key)) loaded.put(key, read(key));
        return problems(key);
    }

    public List<Problem> problems(Renderable renderable) {
        return Optional.ofNullable(loaded.get(key(renderable)))
                .map(LoadedAsset::problems)
                .orElse(List.of());
    }

    /** Every file that was read, or that was looked for and not found. */
    public Set<Path> files() {
        return loaded.values().stream().flatMap(one -> one.files.stream()).collect(Collectors.toSet());
    }

    /** Drops the parts of textures that the scene no longer uses. Typing a source rectangle makes a new part for every key. */
    public void dropUnusedCutouts(SceneDef scene) {
        Set<Renderable> used = scene.entities().stream()
                .map(EntityDef::renderable)
                .filter(Objects::nonNull)
                .map(ProjectAssets::key)
                .collect(Collectors.toSet());
        loaded.keySet()
                .removeIf(key -> key instanceof Renderable.Picture picture
                        && !picture.source().isEmpty()
                        && !used.contains(key));
    }

    /** Drops the assets that were made from any of these files. Returns true if there were any. */
    public boolean invalidate(Set<Path> changed) {
        return loaded.values().removeIf(one -> !Collections.disjoint(one.files, changed));
    }

    /** Uses the documents that are being edited in place of their files. Returns true if a loaded asset was dropped. */
    public boolean useOpenDocuments(Map<Path, Document> open) {
        Map<Path, Document> before = edited;
        edited = open;
        return invalidate(Stream.concat(before.keySet().stream(), open.keySet().stream())
                .filter(file -> !Objects.equals(before.get(file), open.get(file)))
                .collect(Collectors.toSet()));
    }

    private LoadedAsset read(Renderable renderable) {
        Set<Path> files = new HashSet<>();
        try {
            Path file = FileCache.realPath(project.file(renderable.path()));
            files.add(file);
            if (renderable instanceof Renderable.Picture picture) {
                return new LoadedAsset(cut(LooseImages.firstPicture(file), picture.source()), List.of(), files);
            }
            if (renderable instanceof Renderable.AnimatedCharacter animatedCharacter) {
                return new LoadedAsset(sceneCharacter(file, animatedCharacter.character(), files), List.of(), files);
            }
            ObjFile obj = ObjFile.read(file, other -> FileCache.realPath(other).startsWith(project.root()));
            files.addAll(obj.files());
            return new LoadedAsset(obj.mesh(), obj.problems(), files);
        } catch (InputException e) {
            return new LoadedAsset(null, List.of(e.problem()), files);
        }
    }

    private static Page cut(Page whole, IntRect source) {
        IntRect part = source.intersection(whole.bounds());
        if (part.isEmpty()) return whole;
        int[] pixels = new int[part.width() * part.height()];
        Arrays.setAll(pixels, i -> whole.pixel(part.x() + i % part.width(), part.y() + i / part.width()));
        return Page.of(part.width(), part.height(), pixels);
    }

    private SceneCharacter sceneCharacter(Path file, String name, Set<Path> files) {
        Map<Path, Document> open = edited;
        OpenFile opened =
                OpenFile.resolve(file, requireNonNullElseGet(open.get(file), () -> Document.read(file)), () -> roots);
        CharacterDef character = opened.character(name.isEmpty() ? null : name);
        CharacterSheets sheets = opened.sheets(character).with(open);
        Stream.concat(sheets.files().stream(), sheets.missingFiles().stream())
                .map(FileCache::realPath)
                .forEach(files::add);
        if (!sheets.complete()
                || sheets.pages().isEmpty()
                || sheets.images().size() < sheets.pages().size()) {
            throw sheets.incompleteError(file);
        }
        Map<ImageFile, Page> pages = sheets.images().stream()
                .distinct()
                .collect(Collectors.toMap(Function.identity(), PackRequest.decoder()));
        return new SceneCharacter(
                new PlayableCharacter(character, sheets.atlas())
                        .withSide(character.engine().likelySide(character)),
                frame -> sheets.pixels(frame, image -> requireNonNull(pages.get(image))));
    }

    private <T> Optional<T> get(Renderable renderable, Class<T> kind) {
        return Optional.ofNullable(loaded.get(key(renderable)))
                .map(LoadedAsset::value)
                .map(kind::cast);
    }

    @Override
    public Optional<Page> picture(Renderable.Picture picture) {
        return get(picture, Page.class);
    }

    @Override
    public Optional<Mesh> mesh(Renderable.Model model) {
        return get(model, Mesh.class);
    }

    @Override
    public Optional<SceneCharacter> character(Renderable.AnimatedCharacter animatedCharacter) {
        return get(animatedCharacter, SceneCharacter.class);
    }

    /** The renderable that shows an asset, if it can be shown. */
    public static Optional<Renderable> renderable(Project.Asset asset) {
        return Optional.ofNullable(
                switch (asset.kind()) {
                    case TEXTURE -> Renderable.Picture.of(asset.path());
                    case MODEL -> new Renderable.Model(asset.path());
                    case CHARACTER -> new Renderable.AnimatedCharacter(asset.path(), "", "", Facing.DOWN);
                    default -> null;
                });
    }

    /** Draws a square thumbnail. The asset is read again and not kept, so that it uses no memory afterwards. */
    public Optional<Page> thumbnail(Renderable renderable, int side) {
        Object value = read(renderable).value;
        if (value instanceof Mesh mesh) return Optional.of(MeshThumbnail.of(mesh, side));
        return (value instanceof SceneCharacter sceneCharacter
                        ? sceneCharacter.portrait()
                        : Optional.ofNullable((Page) value))
                .map(page -> {
                    int[] pixels = Thumbnail.of(
                            new Pose(new Frame(0, "", 0, page.bounds().toRect(), false, null), new Matrix3x2d()),
                            any -> page,
                            page.bounds().toRect(),
                            side,
                            side);
                    return Page.of(
                            side,
                            side,
                            IntStream.of(pixels).map(Argb::unpremultiply).toArray());
                });
    }
}
