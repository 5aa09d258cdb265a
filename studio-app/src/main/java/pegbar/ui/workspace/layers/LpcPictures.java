package pegbar.ui.workspace.layers;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.PageStore;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.layers.LpcFolder;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerComposition;
import pegbar.model.raster.Thumbnail;

/** Small pictures of LPC items. They are drawn one at a time in the background, and the newest request comes first. */
final class LpcPictures {
    /** The side of a picture in pixels. It is twice the size that is shown, so that it is sharp on a dense screen. */
    private static final int SIDE = 72;

    private static final int KEPT = 600;
    private static final int MOST_ANIMATIONS_TRIED = 8;

    /** A tiny item, such as a ring, is shown in an area of at least this many pixels. */
    private static final double SMALLEST_AREA = 18;

    /** A null variant stands for the item's first one. */
    private record Key(
            LpcFolder.Item item, String body, @Nullable String variant) {}

    private final LayersViewModel model;
    private final LpcFolder folder;
    private final Document document;
    private final Path file;
    private final Map<Key, ObjectProperty<Image>> pictures = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<Map.Entry<Key, ObjectProperty<Image>>> waiting = new ArrayDeque<>();
    private boolean isDrawing;

    /** The items are drawn as they would look if they were the only layers of the character in {@code file}. */
    LpcPictures(LayersViewModel model, LpcFolder folder, Document document, Path file) {
        this.model = model;
        this.folder = folder;
        this.document = document;
        this.file = file;
    }

    /** A view that is empty until the picture has been drawn. */
    ImageView viewOf(LpcFolder.Item item, String body, @Nullable String variant, double side) {
        ObjectProperty<Image> picture = pictures.computeIfAbsent(new Key(item, body, variant), key -> {
            ObjectProperty<Image> empty = new SimpleObjectProperty<>();
            waiting.push(Map.entry(key, empty));
            return empty;
        });
        if (pictures.size() > KEPT) pictures.remove(pictures.keySet().iterator().next());
        drawNext();
        ImageView view = new ImageView();
        view.imageProperty().bind(picture);
        view.setFitWidth(side);
        view.setFitHeight(side);
        return view;
    }

    /** Drops the requests that have not been started. */
    void stop() {
        waiting.forEach(request -> pictures.remove(request.getKey()));
        waiting.clear();
    }

    private void drawNext() {
        if (isDrawing || waiting.isEmpty()) return;
        isDrawing = true;
        Map.Entry<Key, ObjectProperty<Image>> request = waiting.pop();
        model.drawInBackground(() -> draw(request.getKey()), image -> {
            request.getValue().set(image.orElse(null));
            isDrawing = false;
            drawNext();
        });
    }

    private Optional<Image> draw(Key key) {
        CharacterDef bare = Layer.put(document.characters().get(0), List.of()).withClips(List.of());
        try {
            return Optional.ofNullable(key.variant)
                    .or(() -> folder.likelyVariant(bare, file, key.item, key.body))
                    .flatMap(variant -> draw(folder.withItem(bare, file, key.item, key.body, variant)));
        } catch (InputException e) {
            // The broken image is reported if the user puts the item on.
            return Optional.empty();
        }
    }

    /** Some items show only in some animations, or only from behind. So the first pose that shows something is used. */
    private Optional<Image> draw(CharacterDef wearing) {
        CharacterSheets sheets = SheetLoader.load(file, document.with(wearing), wearing, new FileCache(List::of));
        PlayableCharacter playable =
                new PlayableCharacter(LayerComposition.withClips(wearing, sheets.atlas()), sheets.atlas());
        PageStore store = PageStore.blocking();
        Function<ImageFile, Page> decoder = image -> store.load(image).await();
        return playable.character().clips().stream()
                .sorted(Comparator.comparing((Clip clip) -> !clip.name().startsWith("walk-"))
                        .thenComparing(clip -> !clip.name().endsWith("-down")))
                .limit(MOST_ANIMATIONS_TRIED)
                .flatMap(clip -> playable.poses(clip).stream().limit(1))
                .filter(pose -> sheets.canDraw(pose.frame()))
                .map(pose -> closeUp(pose, sheets.pixels(decoder)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<Image> closeUp(Pose pose, IntFunction<Page> pages) {
        Rect box = pose.box();
        int[] whole = Thumbnail.of(pose, pages, box, SIDE, SIDE);
        double pixel = Math.max(box.width(), box.height()) / SIDE;
        return IntStream.range(0, whole.length)
                .filter(i -> whole[i] >>> 24 != 0)
                .mapToObj(i -> new Rect(
                        box.centre().x() + (i % SIDE - SIDE / 2.0) * pixel,
                        box.centre().y() + (Math.floorDiv(i, SIDE) - SIDE / 2.0) * pixel,
                        pixel,
                        pixel))
                .reduce(Rect::union)
                .map(art -> {
                    double least = SMALLEST_AREA * Math.abs(pose.matrix().m00());
                    Rect area = art.grown(Math.max(0, least - art.width()) / 2, Math.max(0, least - art.height()) / 2);
                    WritableImage image = new WritableImage(SIDE, SIDE);
                    image.getPixelWriter()
                            .setPixels(
                                    0,
                                    0,
                                    SIDE,
                                    SIDE,
                                    PixelFormat.getIntArgbPreInstance(),
                                    Thumbnail.of(pose, pages, area, SIDE, SIDE),
                                    0,
                                    SIDE);
                    return image;
                });
    }
}
