package pegbar.ui.workspace.tune;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Ticks;
import pegbar.model.field.FieldRole;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.StrideMeasurement;
import pegbar.ui.state.Studio;
import pegbar.ui.state.TabSnapshot;

/** What the parts of the Tune workspace share. While it is not in use they hear of nothing, and so cost nothing. */
final class TuneViewModel {
    static final long TICK = Ticks.PER_SECOND / 60;

    final Studio studio;

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<TabSnapshot> shown = new SimpleObjectProperty<>();

    final ObservableValue<Boolean> isGrid =
            shown.map(now -> now.character().fields().has(FieldRole.TILE_SIZE)).orElse(false);

    /** Changes when a stride has been measured. */
    final IntegerProperty measurementVersion = new SimpleIntegerProperty();

    private final Map<Object, Optional<StrideMeasurement>> footwork = new HashMap<>();
    private final Set<Object> measuring = new HashSet<>();
    private Subscription following = Subscription.EMPTY;

    TuneViewModel(Studio studio) {
        this.studio = studio;
    }

    void setInUse(boolean inUse) {
        following.unsubscribe();
        footwork.clear();
        shown.set(null);
        following = inUse
                ? studio.tabs()
                        .snapshot()
                        .subscribe(
                                now -> shown.set(now != null && MovementSpeeds.isTunable(now.character()) ? now : null))
                : Subscription.EMPTY;
    }

    Optional<TabSnapshot> current() {
        return Optional.ofNullable(shown.get());
    }

    /** Every character of a tab, each made when it is asked for. */
    static List<PlayableCharacter> allCharacters(TabSnapshot shown) {
        List<CharacterDef> all = shown.document().characters();
        return new AbstractList<>() {
            @Override
            public PlayableCharacter get(int index) {
                return shown.editor().figureOf(all.get(index));
            }

            @Override
            public int size() {
                return all.size();
            }
        };
    }

    static int selectedIndex(TabSnapshot shown) {
        return shown.document().characters().indexOf(shown.character());
    }

    /** Whether a side view's feet are still being looked for. */
    boolean isMeasuring() {
        return !measuring.isEmpty();
    }

    /** The feet of a side view of the selected character. The first asking starts the measuring. */
    Optional<StrideMeasurement> footwork(TabSnapshot of, ActionFrames actionFrames) {
        CharacterSheets sheets = of.sheets();
        Object key = List.of(actionFrames.poses(), sheets.images());
        if (footwork.containsKey(key)) return footwork.getOrDefault(key, Optional.empty());
        if (actionFrames.poses().stream().allMatch(pose -> sheets.canDraw(pose.frame())) && measuring.add(key)) {
            studio.jobs().runWithoutProgress(() -> measure(actionFrames, sheets), found -> {
                measuring.remove(key);
                footwork.put(key, found);
                measurementVersion.set(measurementVersion.get() + 1);
            });
        }
        return Optional.empty();
    }

    private Optional<StrideMeasurement> measure(ActionFrames actionFrames, CharacterSheets sheets) {
        try {
            return StrideMeasurement.of(
                    actionFrames.poses(), pose -> sheets.pixels(pose.frame(), studio.images()::await));
        } catch (InputException e) {
            // The damaged image is in the Problems panel already.
            return Optional.empty();
        }
    }
}
