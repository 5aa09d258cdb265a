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
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.edit.Edit;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.StrideMeasurement;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;

/** The state that the views of the Tune workspace share. While the workspace is not in use, it does not follow the active tab. */
public final class TuneViewModel {
    static final long TICK = Ticks.PER_SECOND / 60;

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final Notices notices;

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<TabSnapshot> shown = new SimpleObjectProperty<>();

    final ObservableValue<Boolean> isGrid =
            shown.map(now -> now.character().fields().has(FieldRole.TILE_SIZE)).orElse(false);

    /** Changes when a stride has been measured. */
    final IntegerProperty measurementVersion = new SimpleIntegerProperty();

    private final Map<Object, Optional<StrideMeasurement>> strides = new HashMap<>();
    private final Set<Object> measuring = new HashSet<>();
    private Subscription tabSubscription = Subscription.EMPTY;

    public TuneViewModel(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            BackgroundJobs jobs,
            ImageLoader images,
            Notices notices) {
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        this.jobs = jobs;
        this.images = images;
        this.notices = notices;
    }

    void setInUse(boolean inUse) {
        tabSubscription.unsubscribe();
        strides.clear();
        shown.set(null);
        tabSubscription = inUse
                ? tabs.snapshot()
                        .subscribe(
                                now -> shown.set(now != null && MovementSpeeds.isTunable(now.character()) ? now : null))
                : Subscription.EMPTY;
    }

    Optional<TabSnapshot> current() {
        return Optional.ofNullable(shown.get());
    }

    /** The position of the tab's playhead. */
    ObservableValue<Integer> frame() {
        return tabs.frame();
    }

    /** Plays or pauses the selected clip of the active tab. */
    void setClipPlaying(boolean playing) {
        tabs.current().ifPresent(tab -> tab.editor().playback().playing().set(playing));
    }

    /** Asks for images. Opening an image without an atlas offers to make a character of it. */
    void addCharacterFromImage() {
        prompts.filesToOpen(opener.folder().get()).forEach(opener::open);
    }

    void showNotice(Notice notice) {
        notices.current().set(notice);
    }

    /** Connects a control to a field of the selected character. */
    FieldBinding bindField(FieldSpec spec) {
        return FieldBinding.field(tabs, images, false, spec);
    }

    /** Connects a control to the frame time of one clip. */
    FieldBinding bindFrameTime(Clip first) {
        int id = first.id();
        FieldSpec spec = FieldSpec.number("frame_time", FieldRole.FRAME_TIME, 0.1, "Frame time", "Seconds a frame.")
                .withStep(0.005);
        return new FieldBinding(
                tabs,
                first.name().replaceAll("\\W", "-"),
                spec,
                tab -> tab.character().clip(id).map(TuneViewModel::frameTime),
                (start, text) -> {
                    double seconds = DecimalText.parse(text).orElse(0);
                    if (!(seconds >= 1e-6 && seconds < 1e6)) {
                        throw new InputException(
                                ProblemCode.BAD_VALUE,
                                start.editor().path(),
                                "it cannot be that; it must be seconds, above 0, such as 0.07");
                    }
                    return FieldBinding.editFromGestureStart(
                            start,
                            new Edit<>(
                                    "Change frame time",
                                    character -> character.withClip(
                                            id, clip -> MovementSpeeds.withFrameTime(clip, seconds))));
                });
    }

    /** The seconds for which each frame of a clip is shown. */
    static FieldValue frameTime(Clip clip) {
        return FieldValue.of(
                DecimalText.round(MovementSpeeds.frameTime(clip), clip.fields().has(FieldRole.FRAME_TIME) ? 9 : 4));
    }

    /** Every character of a tab. Each playable character is built only when it is read from the list. */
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

    /** Whether a stride is still being measured. */
    boolean isMeasuring() {
        return !measuring.isEmpty();
    }

    /** The stride of a clip that is seen from the side. The first call starts measuring in the background, and returns nothing. */
    Optional<StrideMeasurement> strideOf(TabSnapshot of, ActionFrames actionFrames) {
        CharacterSheets sheets = of.sheets();
        Object key = List.of(actionFrames.poses(), sheets.images());
        if (strides.containsKey(key)) return strides.getOrDefault(key, Optional.empty());
        if (actionFrames.poses().stream().allMatch(pose -> sheets.canDraw(pose.frame())) && measuring.add(key)) {
            jobs.runWithoutProgress(() -> measure(actionFrames, sheets), found -> {
                measuring.remove(key);
                strides.put(key, found);
                measurementVersion.set(measurementVersion.get() + 1);
            });
        }
        return Optional.empty();
    }

    private Optional<StrideMeasurement> measure(ActionFrames actionFrames, CharacterSheets sheets) {
        try {
            return StrideMeasurement.of(actionFrames.poses(), pose -> sheets.pixels(pose.frame(), images::await));
        } catch (InputException e) {
            // The damaged image is in the Problems panel already.
            return Optional.empty();
        }
    }
}
