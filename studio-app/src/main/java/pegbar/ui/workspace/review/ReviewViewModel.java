package pegbar.ui.workspace.review;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.pack.LooseImages;
import pegbar.io.review.ReadableArt;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.check.WindowText;
import pegbar.model.clip.Facing;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.DisplayedFrame;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.compare.SuspectFrameFinder;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.app.tabs.TabSnapshot;

/** The state that the views of the Review workspace share. While the workspace is not in use, it does not follow the active tab. */
public final class ReviewViewModel {
    /** How the frames are laid out. */
    enum FrameLayout {
        FRAME,
        SHEET,
        WALL
    }

    /** What is shown of a frame. */
    enum DisplayMode {
        ART,
        ALPHA,
        SILHOUETTE,
        CHANGE
    }

    /** What is drawn behind the frame. */
    enum BackgroundChoice {
        CHECKERBOARD,
        LIGHT,
        DARK,
        PICTURE
    }

    /**
     * Every clip's measurements and suspects, by its id. A clip that was not checked has no entry.
     *
     * @param notChecked says what was not checked, and why; empty only if every frame was
     */
    record ClipAnalysis(
            Map<Integer, List<DisplayedFrame>> displayedFrames,
            Map<Integer, List<SuspectFrame>> suspects,
            String notChecked) {
        static final ClipAnalysis NONE = failed("Not checked yet: still looking through the frames.");

        static ClipAnalysis failed(String why) {
            return new ClipAnalysis(Map.of(), Map.of(), why);
        }

        Optional<DisplayedFrame> of(ReviewedClips.SequenceFrame sequenceFrame) {
            List<DisplayedFrame> own =
                    displayedFrames.getOrDefault(sequenceFrame.clip().id(), List.of());
            return Optional.ofNullable(sequenceFrame.index() < own.size() ? own.get(sequenceFrame.index()) : null)
                    .filter(seen -> !seen.isBlank());
        }

        List<SuspectFrame> in(Clip clip) {
            return suspects.getOrDefault(clip.id(), List.of());
        }
    }

    private static final Map<Facing, ClipAnalysis> NOT_ANALYSED = Map.of(Facing.DOWN, ClipAnalysis.NONE);

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    /** Review plays its own sequence, which may be two clips. The tab's playback is paused meanwhile, and follows it. */
    final Playback playback;

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<TabSnapshot> shown = new SimpleObjectProperty<>();

    /** The character of that tab, with its pixels. It changes only when they do. It waits for images, so it must not be used on the JavaFX thread. */
    final ObjectProperty<CharacterPixels> characterPixels = new SimpleObjectProperty<>();

    final ObjectProperty<ReviewedClips> sequence = new SimpleObjectProperty<>(ReviewedClips.EMPTY);
    final ObjectProperty<ClipAnalysis> analysis = new SimpleObjectProperty<>(ClipAnalysis.NONE);

    /** The analysis of each facing, of which {@link #analysis} is one. A character without facings has only the downward one. */
    final ObjectProperty<Map<Facing, ClipAnalysis>> analyses = new SimpleObjectProperty<>(NOT_ANALYSED);

    final ObjectProperty<FrameLayout> layout = new SimpleObjectProperty<>(FrameLayout.FRAME);
    final ObjectProperty<DisplayMode> displayMode = new SimpleObjectProperty<>(DisplayMode.ART);
    final ObjectProperty<BackgroundChoice> background = new SimpleObjectProperty<>(BackgroundChoice.CHECKERBOARD);
    final ObjectProperty<Page> backdrop = new SimpleObjectProperty<>();
    final BooleanProperty onionSkin = new SimpleBooleanProperty();
    final BooleanProperty trails = new SimpleBooleanProperty();

    /** The name of the clip that follows in a transition; null for none. */
    final ObjectProperty<String> nextClipName = new SimpleObjectProperty<>();

    /** The pointer's position in the character's coordinates; null while the pointer is outside the viewport. */
    final ObjectProperty<Vec2> pointer = new SimpleObjectProperty<>();

    private Subscription tabSubscription = Subscription.EMPTY;
    private Object shownInputs = "";
    private boolean movingTabPlayhead;

    /** The analysis of the character that was loaded ahead, by that character and its sheets. */
    private Map<List<Object>, Map<Facing, ClipAnalysis>> analysedAhead = Map.of();

    /** The file that was loaded ahead. An analysis of any earlier one is cancelled. */
    private volatile @Nullable OpenFile fileAhead;

    /** The character that is being shown. An analysis of any other character is cancelled. */
    private volatile Object analysedInputs = "";

    public ReviewViewModel(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            BackgroundJobs jobs,
            ImageLoader images,
            FrameClock clock) {
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        this.jobs = jobs;
        this.images = images;
        playback = new Playback(clock, () -> false);
        nextClipName.subscribe((before, now) -> rebuildSequence(playback.frame().get()));
        playback.frame().subscribe((before, now) -> moveTabPlayhead());
        opener.loadedAhead().subscribe(this::analyseAhead);
    }

    void setInUse(boolean inUse) {
        tabSubscription.unsubscribe();
        playback.setInFront(inUse);
        if (inUse) {
            tabs.current()
                    .ifPresent(now -> playback.playing()
                            .set(now.editor().playback().playing().get()));
            tabSubscription = tabs.snapshot()
                    .subscribe(this::showTab)
                    .and(tabs.frame().subscribe((before, now) -> {
                        if (!movingTabPlayhead) playback.moveTo(now);
                    }));
        } else {
            current()
                    .ifPresent(now -> now.editor()
                            .playback()
                            .playing()
                            .set(playback.playing().get()));
            playback.playing().set(false);
            showTab(null);
        }
    }

    Optional<TabSnapshot> current() {
        return Optional.ofNullable(shown.get());
    }

    Optional<ReviewedClips.SequenceFrame> currentFrame() {
        return sequence.get().at(playback.frame().get());
    }

    /** Asks for a picture, and shows it behind the frames. */
    void chooseBackdrop() {
        prompts.imagesToAdd(opener.folder().get()).stream()
                .findFirst()
                .ifPresent(file ->
                        jobs.runShortTask("Reading the picture", () -> LooseImages.firstPicture(file), page -> {
                            Optional.ofNullable(backdrop.get()).ifPresent(images::forget);
                            backdrop.set(page);
                            background.set(BackgroundChoice.PICTURE);
                        }));
    }

    /** The colour of a pose at a point; clear while its image is not decoded. */
    int colourAt(TabSnapshot tab, Pose pose, Vec2 point) {
        return images.pageOf(tab.sheets(), pose.frame())
                .map(page -> pose.colourAt(page, point))
                .orElse(Argb.CLEAR);
    }

    /** Pauses on a frame of any clip. */
    void goToFrame(Clip clip, int frame) {
        current().ifPresent(now -> now.editor().selectClip(clip.id()));
        layout.set(FrameLayout.FRAME);
        playback.playing().set(false);
        playback.moveTo(frame);
    }

    /** Moves the tab's own playhead to this frame, so that the other workspaces open on it. */
    private void moveTabPlayhead() {
        movingTabPlayhead = true;
        current()
                .filter(now -> playback.frame().get() < now.timeline().size())
                .ifPresent(now -> now.editor().playback().seek(playback.frame().get()));
        movingTabPlayhead = false;
    }

    private void showTab(@Nullable TabSnapshot now) {
        if (now != null) now.editor().playback().playing().set(false);
        sequence.set(ReviewedClips.EMPTY);
        shown.set(now);
        Object inputs = now == null ? "" : List.of(now.editor(), now.playable(), now.sheets());
        if (!inputs.equals(shownInputs)) {
            shownInputs = inputs;
            analysis.set(ClipAnalysis.NONE);
            if (now == null) {
                analysedInputs = "";
                characterPixels.set(null);
                showAnalyses(NOT_ANALYSED);
            } else {
                ReadableArt art = new ReadableArt(now.sheets(), images::await);
                characterPixels.set(art.characterPixels(now.playable()));
                analyseIfChanged(now, art);
            }
        }
        rebuildSequence(now == null ? 0 : now.editor().playback().frame().get());
    }

    /** One analysis covers every facing, so turning the character does not start another. */
    private void analyseIfChanged(TabSnapshot now, ReadableArt art) {
        PlayableCharacter playable = now.playable().withFacing(Facing.DOWN);
        Object inputs = List.of(now.editor(), playable, now.sheets());
        if (inputs.equals(analysedInputs)) {
            showAnalyses(analyses.get());
            return;
        }
        analysedInputs = inputs;
        Map<Facing, ClipAnalysis> ready = analysedAhead.get(List.of(playable, now.sheets()));
        showAnalyses(ready == null ? NOT_ANALYSED : ready);
        if (ready == null) startAnalysis(playable, art, now.editor().path(), inputs);
    }

    private void showAnalyses(Map<Facing, ClipAnalysis> all) {
        analyses.set(all);
        Facing facing = current().map(now -> now.playable().facing()).orElse(Facing.DOWN);
        analysis.set(all.getOrDefault(facing, all.get(Facing.DOWN)));
    }

    private void rebuildSequence(int position) {
        ReviewedClips next = current()
                .flatMap(now -> now.clip()
                        .map(clip -> ReviewedClips.of(
                                now.playable(),
                                Stream.concat(
                                                Stream.of(clip),
                                                Optional.ofNullable(nextClipName.get())
                                                        .flatMap(now.character()::clipNamed)
                                                        .stream())
                                        .toList())))
                .orElse(ReviewedClips.EMPTY);
        movingTabPlayhead = true;
        sequence.set(next);
        playback.showAt(next.timeline(), position);
        movingTabPlayhead = false;
    }

    /** Measures the first character of the file that the tester will probably see next. */
    private void analyseAhead(@Nullable OpenFile file) {
        fileAhead = file;
        if (file == null) return;
        CharacterDef character = file.character(null);
        PlayableCharacter playable = file.playableOnLikelySide(character).withFacing(Facing.DOWN);
        ReadableArt art = new ReadableArt(file.sheets(character), images::await);
        BooleanSupplier isWanted = () -> file.equals(fileAhead);
        jobs.runWithoutProgress(
                () -> {
                    if (!isWanted.getAsBoolean()) throw new CancellationException();
                    try {
                        return analyseEachFacing(playable, art, file.path(), isWanted);
                    } catch (InputException e) {
                        // The failure is reported if the tester does open the character.
                        throw new CancellationException(e.getMessage());
                    }
                },
                found -> analysedAhead = Map.of(List.of(playable, file.sheets(character)), found));
    }

    private void startAnalysis(PlayableCharacter playable, ReadableArt art, Path file, Object inputs) {
        BooleanSupplier isWanted = () -> inputs.equals(analysedInputs);
        Consumer<Map<Facing, ClipAnalysis>> show = found -> {
            if (isWanted.getAsBoolean()) showAnalyses(found);
        };
        jobs.runLongTask(
                "Looking for suspects",
                () -> {
                    try {
                        return analyseEachFacing(playable, art, file, isWanted);
                    } catch (RuntimeException | OutOfMemoryError e) {
                        ClipAnalysis failed =
                                ClipAnalysis.failed("Not checked: " + WindowText.of(String.valueOf(e.getMessage())));
                        Platform.runLater(() -> show.accept(Map.of(Facing.DOWN, failed)));
                        throw e;
                    }
                },
                show);
    }

    private static Map<Facing, ClipAnalysis> analyseEachFacing(
            PlayableCharacter playable, ReadableArt art, Path file, BooleanSupplier isWanted) {
        boolean turns = playable.character().clips().stream().anyMatch(Clip::isDirectional);
        List<Problem> unread = art.problems(file);
        Map<Facing, ClipAnalysis> all = new EnumMap<>(Facing.class);
        for (Facing facing : turns ? List.of(Facing.values()) : List.of(Facing.DOWN)) {
            all.put(facing, analyse(art.characterPixels(playable.withFacing(facing)), unread, isWanted));
        }
        return all;
    }

    private static ClipAnalysis analyse(CharacterPixels own, List<Problem> unread, BooleanSupplier isWanted) {
        Map<Integer, List<DisplayedFrame>> displayedFrames = new HashMap<>();
        Map<Integer, List<SuspectFrame>> suspects = new HashMap<>();
        SuspectFrameFinder finder = new SuspectFrameFinder(own);
        for (Clip clip : own.playable().character().clips()) {
            if (!isWanted.getAsBoolean()) throw new CancellationException();
            List<Pose> poses = own.playable().poses(clip);
            if (poses.isEmpty() || !own.canReadPixels(poses)) continue;
            displayedFrames.put(
                    clip.id(), poses.stream().map(own::displayedFrame).toList());
            suspects.put(
                    clip.id(),
                    finder.findIn(poses, own.playable().timeline(clip).loops()));
        }
        String why =
                unread.isEmpty() && suspects.isEmpty() ? "no animation has any frames" : ReadableArt.causes(unread);
        String what = suspects.isEmpty() ? "Not checked: " : "Not checked in every animation: ";
        return new ClipAnalysis(displayedFrames, suspects, why.isEmpty() ? "" : what + WindowText.of(why) + ".");
    }
}
