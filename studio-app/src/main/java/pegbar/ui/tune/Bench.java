package pegbar.ui.tune;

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
import pegbar.io.workspace.Sheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.clip.Ticks;
import pegbar.model.field.Role;
import pegbar.model.playtest.Footwork;
import pegbar.model.playtest.Pace;
import pegbar.model.playtest.Reel;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/** What the parts of the Tune workspace share. While it is not in use they hear of nothing, and so cost nothing. */
final class Bench {
    static final long TICK = Ticks.PER_SECOND / 60;

    final Studio studio;

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<Shown> shown = new SimpleObjectProperty<>();

    final ObservableValue<Boolean> isGrid =
            shown.map(now -> now.character().fields().has(Role.TILE_SIZE)).orElse(false);

    /** Changes when a stride has been measured. */
    final IntegerProperty measured = new SimpleIntegerProperty();

    private final Map<Object, Optional<Footwork>> footwork = new HashMap<>();
    private final Set<Object> measuring = new HashSet<>();
    private Subscription following = Subscription.EMPTY;

    Bench(Studio studio) {
        this.studio = studio;
    }

    void setInUse(boolean inUse) {
        following.unsubscribe();
        footwork.clear();
        shown.set(null);
        following = inUse
                ? studio.shown()
                        .subscribe(now -> shown.set(now != null && Pace.isTunable(now.character()) ? now : null))
                : Subscription.EMPTY;
    }

    Optional<Shown> current() {
        return Optional.ofNullable(shown.get());
    }

    /** Every character of a tab, each made when it is asked for. */
    static List<Figure> cast(Shown shown) {
        List<CharacterDef> all = shown.document().characters();
        return new AbstractList<>() {
            @Override
            public Figure get(int index) {
                return shown.editor().figureOf(all.get(index));
            }

            @Override
            public int size() {
                return all.size();
            }
        };
    }

    static int place(Shown shown) {
        return shown.document().characters().indexOf(shown.character());
    }

    /** Whether a side view's feet are still being looked for. */
    boolean isMeasuring() {
        return !measuring.isEmpty();
    }

    /** The feet of a side view of the selected character. The first asking starts the measuring. */
    Optional<Footwork> footwork(Shown of, Reel reel) {
        Sheets sheets = of.sheets();
        Object key = List.of(reel.poses(), sheets.images());
        if (footwork.containsKey(key)) return footwork.getOrDefault(key, Optional.empty());
        if (reel.poses().stream().allMatch(pose -> sheets.canDraw(pose.frame())) && measuring.add(key)) {
            studio.jobs().quietly(() -> measure(reel, sheets), found -> {
                measuring.remove(key);
                footwork.put(key, found);
                measured.set(measured.get() + 1);
            });
        }
        return Optional.empty();
    }

    private Optional<Footwork> measure(Reel reel, Sheets sheets) {
        try {
            return Footwork.of(reel.poses(), pose -> sheets.pixels(pose.frame(), studio.images()::await));
        } catch (InputException e) {
            // The damaged image is in the Problems panel already.
            return Optional.empty();
        }
    }
}
