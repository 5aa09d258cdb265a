package pegbar.ui.workspace.review;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.io.pack.LooseImages;
import pegbar.io.review.ReadableArt;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.DisplayedFrame;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.compare.SuspectFrameFinder;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.ui.state.BackgroundJobs;
import pegbar.ui.state.FileOpener;
import pegbar.ui.state.FrameClock;
import pegbar.ui.state.ImageLoader;
import pegbar.ui.state.OpenTabs;
import pegbar.ui.state.Playback;
import pegbar.ui.state.Prompts;
import pegbar.ui.state.TabSnapshot;

/** What the parts of the Review workspace share. While it is not in use they hear of nothing. */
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

    /** What lies behind it. */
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

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    /** Review plays its own sequence, which may be two clips. The tab's playback is paused meanwhile, and follows it. */
    final Playback playback;

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<TabSnapshot> shown = new SimpleObjectProperty<>();

    /** That tab's character with its pixels. It changes only when they do, and must not be asked on this thread. */
    final ObjectProperty<CharacterPixels> characterPixels = new SimpleObjectProperty<>();

    final ObjectProperty<ReviewedClips> sequence = new SimpleObjectProperty<>(ReviewedClips.EMPTY);
    final ObjectProperty<ClipAnalysis> analysis = new SimpleObjectProperty<>(ClipAnalysis.NONE);
    final ObjectProperty<FrameLayout> layout = new SimpleObjectProperty<>(FrameLayout.FRAME);
    final ObjectProperty<DisplayMode> displayMode = new SimpleObjectProperty<>(DisplayMode.ART);
    final ObjectProperty<BackgroundChoice> background = new SimpleObjectProperty<>(BackgroundChoice.CHECKERBOARD);
    final ObjectProperty<Page> backdrop = new SimpleObjectProperty<>();
    final BooleanProperty onionSkin = new SimpleBooleanProperty();
    final BooleanProperty trails = new SimpleBooleanProperty();

    /** The name of the clip that follows in a transition; null for none. */
    final ObjectProperty<String> nextClipName = new SimpleObjectProperty<>();

    /** On the stage; null while the pointer is elsewhere. */
    final ObjectProperty<Vec2> pointer = new SimpleObjectProperty<>();

    private Subscription following = Subscription.EMPTY;
    private Object measured = "";
    private boolean leading;

    /** The footage that is wanted; a survey of any other gives up. */
    private volatile @Nullable CharacterPixels latest;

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
        nextClipName.subscribe((before, now) -> wind(playback.frame().get()));
        playback.frame().subscribe((before, now) -> lead());
    }

    void setInUse(boolean inUse) {
        following.unsubscribe();
        playback.setInFront(inUse);
        if (inUse) {
            tabs.current()
                    .ifPresent(now -> playback.playing()
                            .set(now.editor().playback().playing().get()));
            following = tabs.snapshot().subscribe(this::follow).and(tabs.frame().subscribe((before, now) -> {
                if (!leading) playback.moveTo(now);
            }));
        } else {
            current()
                    .ifPresent(now -> now.editor()
                            .playback()
                            .playing()
                            .set(playback.playing().get()));
            playback.playing().set(false);
            follow(null);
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

    /** The tab's own playhead follows, so that the other workspaces open on this frame. */
    private void lead() {
        leading = true;
        current()
                .filter(now -> playback.frame().get() < now.timeline().size())
                .ifPresent(now -> now.editor().playback().seek(playback.frame().get()));
        leading = false;
    }

    private void follow(@Nullable TabSnapshot now) {
        if (now != null) now.editor().playback().playing().set(false);
        sequence.set(ReviewedClips.EMPTY);
        shown.set(now);
        Object inputs = now == null ? "" : List.of(now.editor(), now.playable(), now.sheets());
        if (!inputs.equals(measured)) {
            measured = inputs;
            analysis.set(ClipAnalysis.NONE);
            latest = null;
            if (now == null) {
                characterPixels.set(null);
            } else {
                ReadableArt art = new ReadableArt(now.sheets(), images::await);
                characterPixels.set(art.characterPixels(now.playable()));
                measure(characterPixels.get(), art, now.editor().path());
            }
        }
        wind(now == null ? 0 : now.editor().playback().frame().get());
    }

    private void wind(int position) {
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
        leading = true;
        sequence.set(next);
        playback.showAt(next.timeline(), position);
        leading = false;
    }

    private void measure(CharacterPixels own, ReadableArt art, Path file) {
        latest = own;
        Consumer<ClipAnalysis> show = found -> {
            if (own.equals(characterPixels.get())) analysis.set(found);
        };
        jobs.runLongTask(
                "Looking for suspects",
                () -> {
                    try {
                        return analysis(own, art.problems(file));
                    } catch (RuntimeException | OutOfMemoryError e) {
                        ClipAnalysis failed = ClipAnalysis.failed("Not checked: " + e.getMessage());
                        Platform.runLater(() -> show.accept(failed));
                        throw e;
                    }
                },
                show);
    }

    private ClipAnalysis analysis(CharacterPixels own, List<Problem> unread) {
        Map<Integer, List<DisplayedFrame>> sightings = new HashMap<>();
        Map<Integer, List<SuspectFrame>> suspects = new HashMap<>();
        SuspectFrameFinder finder = new SuspectFrameFinder(own);
        for (Clip clip : own.playable().character().clips()) {
            if (!own.equals(latest)) throw new CancellationException();
            List<Pose> poses = own.playable().poses(clip);
            if (poses.isEmpty() || !own.canReadPixels(poses)) continue;
            sightings.put(clip.id(), poses.stream().map(own::displayedFrame).toList());
            suspects.put(
                    clip.id(),
                    finder.findIn(poses, own.playable().timeline(clip).loops()));
        }
        String why = unread.isEmpty() && suspects.isEmpty() ? "no clip has any frames" : ReadableArt.causes(unread);
        String what = suspects.isEmpty() ? "Not checked: " : "Not checked in every clip: ";
        return new ClipAnalysis(sightings, suspects, why.isEmpty() ? "" : what + why + ".");
    }
}
