package pegbar.ui.workspace.layers;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.character.CharacterDef;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerComposition;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;

/**
 * The state and edits that the views of the Layers workspace share. It follows the active tab only while the workspace
 * is in use.
 */
public final class LayersViewModel {
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final ImageLoader imageLoader;

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<TabSnapshot> shown = new SimpleObjectProperty<>();

    /**
     * The child indices that lead to the selected part of the frame's tree. For a layered character, this is only the
     * layer's position.
     */
    final ObjectProperty<List<Integer>> selectedPath = new SimpleObjectProperty<>(List.of());

    /**
     * Receives the next click on the art, with the layer and the original colour at that point; null if nothing is
     * being picked.
     */
    final ObjectProperty<Picker> picker = new SimpleObjectProperty<>();

    /** The edits that run in the background. The first one is running. */
    private final Deque<WaitingEdit> waitingEdits = new ArrayDeque<>();

    private record WaitingEdit(DocumentTab tab, String label, BiFunction<CharacterDef, Path, CharacterDef> change) {}

    private Subscription tabSubscription = Subscription.EMPTY;

    interface Picker {
        void pick(Layer layer, int colour, Page art);
    }

    public LayersViewModel(
            OpenTabs tabs, FileOpener opener, Prompts prompts, BackgroundJobs jobs, ImageLoader imageLoader) {
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        this.jobs = jobs;
        this.imageLoader = imageLoader;
        tabs.active().subscribe((before, now) -> picker.set(null));
    }

    static boolean supports(TabSnapshot shown) {
        return Layer.areUsedBy(shown.character()) || shown.sheets().atlas().isComposed();
    }

    void setInUse(boolean inUse) {
        tabSubscription.unsubscribe();
        picker.set(null);
        shown.set(null);
        tabSubscription = inUse
                ? tabs.snapshot().subscribe(now -> shown.set(now != null && supports(now) ? now : null))
                : Subscription.EMPTY;
    }

    Optional<TabSnapshot> current() {
        return Optional.ofNullable(shown.get());
    }

    ObservableValue<Boolean> isLayered() {
        return shown.map(now -> Layer.areUsedBy(now.character())).orElse(false);
    }

    List<Layer> layers() {
        return current().map(now -> Layer.of(now.character())).orElse(List.of());
    }

    /** The selected layer's position; -1 if there are none. */
    int selectedIndex() {
        return Math.min(
                layers().size() - 1,
                selectedPath.get().isEmpty()
                        ? Integer.MAX_VALUE
                        : selectedPath.get().get(0));
    }

    Optional<Layer> selectedLayer() {
        return selectedIndex() < 0 ? Optional.empty() : Optional.of(layers().get(selectedIndex()));
    }

    static CharacterDef withLayer(CharacterDef character, int index, UnaryOperator<Layer> change) {
        List<Layer> all = new ArrayList<>(Layer.of(character));
        all.set(index, change.apply(all.get(index)));
        return Layer.put(character, all);
    }

    void edit(String label, UnaryOperator<CharacterDef> change) {
        current().ifPresent(now -> now.editor().edit(new Edit<>(label, change), null));
    }

    /**
     * Changes the layers off the JavaFX thread, and updates the clips to match the animations that the layers then
     * have.
     */
    void editLayersInBackground(String label, BiFunction<CharacterDef, Path, CharacterDef> change) {
        waitingEdits.add(new WaitingEdit(requireNonNull(shown.get()).editor(), label, change));
        if (waitingEdits.size() == 1) startNextEdit();
    }

    /** Edits take turns, so that each starts from the result of the one before. None is dropped while its tab is open. */
    private void startNextEdit() {
        waitingEdits.removeIf(edit -> !tabs.all().contains(edit.tab));
        WaitingEdit edit = waitingEdits.peek();
        if (edit == null) return;
        Document document = edit.tab.document();
        CharacterDef before = document.characters().get(0);
        Path file = edit.tab.path();
        jobs.runShortTask(
                edit.label,
                () -> {
                    try {
                        CharacterDef changed = edit.change.apply(before, file);
                        return LayerComposition.withClips(
                                changed,
                                SheetLoader.load(file, document.with(changed), changed, new FileCache(List::of))
                                        .atlas());
                    } catch (RuntimeException | OutOfMemoryError e) {
                        Platform.runLater(() -> {
                            waitingEdits.remove();
                            startNextEdit();
                        });
                        throw e;
                    }
                },
                after -> {
                    try {
                        // If the user has changed something meanwhile, the edit is made again from that.
                        if (tabs.all().contains(edit.tab) && edit.tab.document().equals(document)) {
                            waitingEdits.remove();
                            commit(edit, before, after);
                        }
                    } finally {
                        startNextEdit();
                    }
                });
    }

    private void commit(WaitingEdit edit, CharacterDef before, CharacterDef after) {
        edit.tab.edit(new Edit<>(edit.label, old -> after), null);
        if (before.clips().isEmpty()) after.clipNamed("walk-down").ifPresent(clip -> edit.tab.selectClip(clip.id()));
        if (!edit.tab.equals(tabs.active().get())) return;
        List<Layer> layers = Layer.of(after);
        IntStream.range(0, layers.size())
                .filter(i -> !Layer.of(before).contains(layers.get(i)))
                .findFirst()
                .ifPresent(i -> selectedPath.set(List.of(i)));
    }

    /** The child indices that lead to the part that is visible at a point in world coordinates. */
    Optional<List<Integer>> partPathAt(TabSnapshot now, Vec2 point) {
        return now.pose(tabs.frame().getValue())
                .flatMap(pose -> pose.frame()
                        .rig()
                        .flatMap(composed -> imageLoader
                                .pagesOf(now.sheets(), pose.frame())
                                .flatMap(pages -> composed.tree()
                                        .findPathAt(
                                                pose.toBoxPoint(point),
                                                own -> requireNonNull(
                                                        pages.get(pose.frame().page() + own))))));
    }

    /** The active tab; null if there is none. */
    ObservableValue<DocumentTab> activeTab() {
        return tabs.active();
    }

    /** The position of the active tab's playhead. */
    ObservableValue<Integer> frame() {
        return tabs.frame();
    }

    /** A field that shows and sets a value of the selected layer. */
    FieldBinding layerField(
            FieldSpec spec, Function<Layer, FieldValue> read, BiFunction<Layer, FieldValue, Layer> write) {
        return FieldBinding.inCharacter(
                tabs,
                "layer",
                spec,
                snapshot -> selectedLayer().map(read),
                (character, value) -> withLayer(character, selectedIndex(), layer -> write.apply(layer, value)));
    }

    /** Reads files or pixels off the JavaFX thread, and gives the result to {@code then} on the JavaFX thread. */
    <T> void readInBackground(String task, Supplier<T> work, Consumer<T> then) {
        jobs.runShortTask(task, work, then);
    }

    /** The same for work that nobody waits for, and that must not hold up the edits. */
    <T> void drawInBackground(Supplier<T> work, Consumer<T> then) {
        jobs.runWithoutProgress(work, then);
    }

    /** Waits for an image to be decoded. Do not call it on the JavaFX thread. */
    Page pixelsOf(ImageFile image) {
        return imageLoader.await(image);
    }

    List<Path> chooseLayerFiles() {
        return prompts.filesToOpen(opener.folder().get());
    }

    Optional<Path> choosePalette() {
        return prompts.paletteToLoad(opener.folder().get());
    }

    Optional<Path> chooseLpcFolder() {
        return prompts.folder(
                "Choose the LPC generator's folder", opener.folder().get());
    }
}
