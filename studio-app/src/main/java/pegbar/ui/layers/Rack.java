package pegbar.ui.layers;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import pegbar.io.format.Document;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Shelf;
import pegbar.model.character.CharacterDef;
import pegbar.model.edit.Edit;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.layer.Composition;
import pegbar.model.layer.Layer;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/** What the parts of the Layers workspace share. While it is not in use they hear of nothing, and so cost nothing. */
final class Rack {
    final Studio studio;

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<Shown> shown = new SimpleObjectProperty<>();

    /** The way to the selected part of the frame's tree. For a layered character it is the layer's position alone. */
    final ObjectProperty<List<Integer>> chosen = new SimpleObjectProperty<>(List.of());

    /** What takes the next click on the art, with its layer and the colour that the art has there before any zone. */
    final ObjectProperty<Picker> picker = new SimpleObjectProperty<>();

    private Subscription following = Subscription.EMPTY;

    interface Picker {
        void pick(Layer layer, int colour, Page art);
    }

    Rack(Studio studio) {
        this.studio = studio;
    }

    static boolean suits(Shown shown) {
        return Layer.areUsedBy(shown.character()) || shown.sheets().atlas().isComposed();
    }

    void setInUse(boolean inUse) {
        following.unsubscribe();
        picker.set(null);
        shown.set(null);
        following = inUse
                ? studio.shown().subscribe(now -> shown.set(now != null && suits(now) ? now : null))
                : Subscription.EMPTY;
    }

    Optional<Shown> current() {
        return Optional.ofNullable(shown.get());
    }

    ObservableValue<Boolean> isLayered() {
        return shown.map(now -> Layer.areUsedBy(now.character())).orElse(false);
    }

    List<Layer> layers() {
        return current().map(now -> Layer.of(now.character())).orElse(List.of());
    }

    /** The selected layer's position; -1 if there are none. */
    int index() {
        return Math.min(
                layers().size() - 1,
                chosen.get().isEmpty() ? Integer.MAX_VALUE : chosen.get().get(0));
    }

    Optional<Layer> layer() {
        return index() < 0 ? Optional.empty() : Optional.of(layers().get(index()));
    }

    static CharacterDef withLayer(CharacterDef character, int index, UnaryOperator<Layer> change) {
        List<Layer> all = new ArrayList<>(Layer.of(character));
        all.set(index, change.apply(all.get(index)));
        return Layer.put(character, all);
    }

    void edit(String label, UnaryOperator<CharacterDef> change) {
        current().ifPresent(now -> now.editor().edit(new Edit<>(label, change), null));
    }

    /** Changes the layers off the JavaFX thread, and gives the character the clips of the animations that it then has. */
    void rebuild(String label, BiFunction<CharacterDef, Path, CharacterDef> change) {
        Editor editor = requireNonNull(shown.get()).editor();
        Document document = editor.document();
        CharacterDef before = document.characters().get(0);
        Path file = editor.path();
        studio.jobs()
                .inBackground(
                        label,
                        () -> {
                            CharacterDef changed = change.apply(before, file);
                            return Composition.withClips(
                                    changed,
                                    SheetLoader.load(file, document.with(changed), changed, new Shelf(List::of))
                                            .atlas());
                        },
                        after -> {
                            if (!studio.editors().contains(editor)) return;
                            if (!editor.document().equals(document)) {
                                if (current()
                                        .filter(now -> now.editor().equals(editor))
                                        .isPresent()) {
                                    rebuild(label, change);
                                }
                                return;
                            }
                            editor.edit(new Edit<>(label, old -> after), null);
                            List<Layer> layers = Layer.of(after);
                            IntStream.range(0, layers.size())
                                    .filter(i -> !Layer.of(before).contains(layers.get(i)))
                                    .findFirst()
                                    .ifPresent(i -> chosen.set(List.of(i)));
                            if (before.clips().isEmpty()) {
                                after.clipNamed("walk-down").ifPresent(clip -> editor.selectClip(clip.id()));
                            }
                        });
    }

    /** The way to the part that shows at a point of the stage. */
    Optional<List<Integer>> partAt(Shown now, Vec2 point) {
        return now.pose(studio.frame().getValue())
                .flatMap(pose -> pose.frame()
                        .rig()
                        .flatMap(rig -> studio.images()
                                .pagesOf(now.sheets(), pose.frame())
                                .flatMap(pages -> rig.tree()
                                        .find(
                                                pose.inBox(point),
                                                own -> requireNonNull(
                                                        pages.get(pose.frame().page() + own))))));
    }
}
