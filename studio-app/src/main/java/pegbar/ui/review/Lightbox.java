package pegbar.ui.review;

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
import pegbar.io.review.ReadableArt;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.compare.Footage;
import pegbar.model.compare.Sighting;
import pegbar.model.compare.Suspect;
import pegbar.model.compare.Suspects;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/** What the parts of the Review workspace share. While it is not in use they hear of nothing. */
final class Lightbox {
    /** How the frames are laid out. */
    enum Layout {
        FRAME,
        SHEET,
        WALL
    }

    /** What is shown of a frame. */
    enum Lens {
        ART,
        ALPHA,
        SILHOUETTE,
        CHANGE
    }

    /** What lies behind it. */
    enum Ground {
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
    record Survey(Map<Integer, List<Sighting>> sightings, Map<Integer, List<Suspect>> suspects, String notChecked) {
        static final Survey NONE = failed("Not checked yet: still looking through the frames.");

        static Survey failed(String why) {
            return new Survey(Map.of(), Map.of(), why);
        }

        Optional<Sighting> of(Roll.Cut cut) {
            List<Sighting> own = sightings.getOrDefault(cut.clip().id(), List.of());
            return Optional.ofNullable(cut.index() < own.size() ? own.get(cut.index()) : null)
                    .filter(seen -> !seen.isBlank());
        }

        List<Suspect> in(Clip clip) {
            return suspects.getOrDefault(clip.id(), List.of());
        }
    }

    final Studio studio;
    final Head head = new Head();

    /** The tab in front; null while the workspace is not in use. */
    final ObjectProperty<Shown> shown = new SimpleObjectProperty<>();

    /** That tab's character with its pixels. It changes only when they do, and must not be asked on this thread. */
    final ObjectProperty<Footage> footage = new SimpleObjectProperty<>();

    final ObjectProperty<Roll> roll = new SimpleObjectProperty<>(Roll.EMPTY);
    final ObjectProperty<Survey> survey = new SimpleObjectProperty<>(Survey.NONE);
    final ObjectProperty<Layout> layout = new SimpleObjectProperty<>(Layout.FRAME);
    final ObjectProperty<Lens> lens = new SimpleObjectProperty<>(Lens.ART);
    final ObjectProperty<Ground> ground = new SimpleObjectProperty<>(Ground.CHECKERBOARD);
    final ObjectProperty<Page> backdrop = new SimpleObjectProperty<>();
    final BooleanProperty onionSkin = new SimpleBooleanProperty();
    final BooleanProperty trails = new SimpleBooleanProperty();

    /** The name of the clip that follows in a transition; null for none. */
    final ObjectProperty<String> follower = new SimpleObjectProperty<>();

    /** On the stage; null while the pointer is elsewhere. */
    final ObjectProperty<Vec2> pointer = new SimpleObjectProperty<>();

    private Subscription following = Subscription.EMPTY;
    private Object measured = "";
    private boolean leading;

    /** The footage that is wanted; a survey of any other gives up. */
    private volatile @Nullable Footage latest;

    Lightbox(Studio studio) {
        this.studio = studio;
        follower.subscribe((before, now) -> wind(head.index.get()));
        head.index.subscribe((before, now) -> lead());
    }

    void setInUse(boolean inUse) {
        following.unsubscribe();
        if (inUse) {
            studio.current()
                    .ifPresent(now ->
                            head.playing.set(now.editor().playback().playing().get()));
            following = studio.shown()
                    .subscribe(this::follow)
                    .and(studio.frame().subscribe((before, now) -> {
                        if (!leading) head.moveTo(now);
                    }));
        } else {
            current().ifPresent(now -> now.editor().playback().playing().set(head.playing.get()));
            head.playing.set(false);
            follow(null);
        }
    }

    Optional<Shown> current() {
        return Optional.ofNullable(shown.get());
    }

    Optional<Roll.Cut> cut() {
        return roll.get().at(head.index.get());
    }

    /** Pauses on a frame of any clip. */
    void reveal(Clip clip, int frame) {
        current().ifPresent(now -> now.editor().selectClip(clip.id()));
        layout.set(Layout.FRAME);
        head.seek(frame);
    }

    /** The tab's own playhead follows, so that the other workspaces open on this frame. */
    private void lead() {
        leading = true;
        current()
                .filter(now -> head.index.get() < now.timeline().size())
                .ifPresent(now -> now.editor().playback().seek(head.index.get()));
        leading = false;
    }

    private void follow(@Nullable Shown now) {
        if (now != null) now.editor().playback().playing().set(false);
        roll.set(Roll.EMPTY);
        shown.set(now);
        Object inputs = now == null ? "" : List.of(now.editor(), now.figure(), now.sheets());
        if (!inputs.equals(measured)) {
            measured = inputs;
            survey.set(Survey.NONE);
            latest = null;
            if (now == null) {
                footage.set(null);
            } else {
                ReadableArt art = new ReadableArt(now.sheets(), studio.images()::await);
                footage.set(art.footage(now.figure()));
                measure(footage.get(), art, now.editor().path());
            }
        }
        wind(now == null ? 0 : now.editor().playback().frame().get());
    }

    private void wind(int position) {
        Roll next = current()
                .flatMap(now -> now.clip()
                        .map(clip -> Roll.of(
                                now.figure(),
                                Stream.concat(
                                                Stream.of(clip),
                                                Optional.ofNullable(follower.get())
                                                        .flatMap(now.character()::clipNamed)
                                                        .stream())
                                        .toList())))
                .orElse(Roll.EMPTY);
        leading = true;
        roll.set(next);
        head.show(next.timeline(), position);
        leading = false;
    }

    private void measure(Footage own, ReadableArt art, Path file) {
        latest = own;
        Consumer<Survey> show = found -> {
            if (own.equals(footage.get())) survey.set(found);
        };
        studio.jobs()
                .apart(
                        "Looking for suspects",
                        () -> {
                            try {
                                return survey(own, art.problems(file));
                            } catch (RuntimeException | OutOfMemoryError e) {
                                Survey failed = Survey.failed("Not checked: " + e.getMessage());
                                Platform.runLater(() -> show.accept(failed));
                                throw e;
                            }
                        },
                        show);
    }

    private Survey survey(Footage own, List<Problem> unread) {
        Map<Integer, List<Sighting>> sightings = new HashMap<>();
        Map<Integer, List<Suspect>> suspects = new HashMap<>();
        Suspects finder = new Suspects(own);
        for (Clip clip : own.figure().character().clips()) {
            if (!own.equals(latest)) throw new CancellationException();
            List<Pose> poses = own.figure().poses(clip);
            if (poses.isEmpty() || !own.canSee(poses)) continue;
            sightings.put(clip.id(), poses.stream().map(own::sighting).toList());
            suspects.put(clip.id(), finder.in(poses, own.figure().timeline(clip).loops()));
        }
        String why = unread.isEmpty() && suspects.isEmpty() ? "no clip has any frames" : ReadableArt.causes(unread);
        String what = suspects.isEmpty() ? "Not checked: " : "Not checked in every clip: ";
        return new Survey(sightings, suspects, why.isEmpty() ? "" : what + why + ".");
    }
}
