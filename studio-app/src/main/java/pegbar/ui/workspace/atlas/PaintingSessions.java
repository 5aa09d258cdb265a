package pegbar.ui.workspace.atlas;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileWatcher;
import pegbar.io.format.Document;
import pegbar.io.ops.repaint.FramePainting;
import pegbar.io.store.PaintingFolder;
import pegbar.model.check.Severity;
import pegbar.model.image.Page;
import pegbar.ui.app.ExternalProgram;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;

/**
 * Opens frames in the user's painting program, and takes each one back whenever that program saves it. It goes on
 * watching until the window closes, whichever tab or workspace is in front. JavaFX thread only.
 */
public final class PaintingSessions {
    /** A file that stays unreadable for this long is not just being saved. */
    private static final Duration UNREADABLE_DELAY = Duration.seconds(3);

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final Notices notices;
    private final ExternalProgram program;
    private final PaintingFolder folder;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(() -> onSaved(changed)));
    private final Map<Path, WatchedFrame> watched = new HashMap<>();

    /** One working PNG, and the file whose tab it was opened from. */
    private static final class WatchedFrame {
        final Path owner;
        final PauseTransition unreadable = new PauseTransition(UNREADABLE_DELAY);
        FramePainting painting;
        boolean waitsForTab;

        WatchedFrame(Path owner, FramePainting painting) {
            this.owner = owner;
            this.painting = painting;
        }
    }

    public PaintingSessions(
            OpenTabs tabs,
            FileOpener opener,
            BackgroundJobs jobs,
            ImageLoader images,
            Notices notices,
            ExternalProgram program,
            PaintingFolder folder,
            ShutdownTasks shutdown) {
        this.tabs = tabs;
        this.opener = opener;
        this.jobs = jobs;
        this.images = images;
        this.notices = notices;
        this.program = program;
        this.folder = folder;
        shutdown.add(watcher::close);
        shutdown.add(folder::removeUnchangedFiles);
        tabs.snapshot()
                .subscribe(() -> watched.values().stream()
                        .filter(frame -> frame.waitsForTab && tabFor(frame).isPresent())
                        .forEach(this::takeBack));
    }

    /** Opens a frame in the painting program. If the frame is being painted already, its working PNG is used again. */
    void edit(TabSnapshot shown, FrameEntry entry, boolean withCopies) {
        if (!program.chooseIfNeeded()) return;
        List<FramePainting> earlier =
                watched.values().stream().map(frame -> frame.painting).toList();
        jobs.runShortTask(
                "Preparing the frame",
                () -> earlier.stream()
                        .filter(one -> one.withCopies() == withCopies
                                && one.shows(shown.sheets(), entry.file(), entry.frame(), images::await))
                        .findFirst()
                        .orElseGet(() -> FramePainting.start(
                                shown.sheets(), entry.file(), entry.frame(), withCopies, images::await, folder)),
                painting -> {
                    watched.putIfAbsent(
                            painting.file(), new WatchedFrame(shown.editor().path(), painting));
                    watcher.watch(watched.keySet());
                    if (!program.open(painting.file())) return;
                    int copies = withCopies
                            ? FramePainting.copiesOf(entry.frame(), entry.document())
                                            .size()
                                    - 1
                            : 0;
                    notices.say(
                            Severity.NOTE,
                            quotedName(painting)
                                    + " is open in your painting program. Save or export it over the same PNG, and it changes here"
                                    + (copies == 0
                                            ? "."
                                            : ", with " + Nodes.count(copies, "other frame") + " of the same pixels."));
                });
    }

    private void onSaved(Set<Path> files) {
        files.stream().map(watched::get).filter(Objects::nonNull).forEach(this::takeBack);
    }

    /** Returns a tab that shows the frame's atlas. The tab that the frame was opened from comes first. */
    private Optional<DocumentTab> tabFor(WatchedFrame frame) {
        Path atlas = frame.painting.atlas().path();
        return Stream.concat(tabs.tabOf(frame.owner).stream(), tabs.all().stream())
                .filter(tab -> tab.shown().get() != null
                        && tab.shown().get().sheets().atlasFiles().stream()
                                .anyMatch(file -> file.path().equals(atlas)))
                .findFirst();
    }

    private void takeBack(WatchedFrame frame) {
        frame.unreadable.stop();
        FramePainting painting = frame.painting;
        DocumentTab tab = tabFor(frame).orElse(null);
        frame.waitsForTab = tab == null;
        if (tab == null) {
            offerToOpen(frame);
            return;
        }
        CharacterSheets sheets = tab.shown().get().sheets();
        Map<Path, Document> open = tabs.documents();
        jobs.<Runnable>runShortTask(
                "Taking back " + quotedName(painting),
                () -> {
                    Optional<Page> saved = painting.readSaved();
                    if (saved.isEmpty()) return () -> warnIfStillUnreadable(frame);
                    try {
                        Optional<FramePainting.TakenBack> result =
                                painting.takeBack(saved.get(), sheets, open, images::await);
                        return () -> {
                            if (tabs.all().contains(tab)
                                    && tab.shown().get().sheets().equals(sheets)) {
                                frame.unreadable.stop();
                                result.ifPresent(taken -> apply(frame, tab, taken));
                            } else {
                                // The atlas was edited or closed meanwhile, so the result is out of date.
                                takeBack(frame);
                            }
                        };
                    } catch (InputException e) {
                        return () -> warn(painting, e.problem().message());
                    }
                },
                Runnable::run);
    }

    private void apply(WatchedFrame frame, DocumentTab tab, FramePainting.TakenBack taken) {
        frame.painting = taken.next();
        tab.endGesture();
        tab.apply("Repaint " + taken.next().frame().name(), taken.change());
        int copies = taken.frameCount() - 1;
        notices.say(
                Severity.NOTE,
                "Repainted " + quotedName(taken.next())
                        + (copies == 0 ? "" : " and " + Nodes.count(copies, "other frame") + " of the same pixels")
                        + " in " + tab.name() + "."
                        + (taken.pageGrew() ? " The sheet had to grow; Pack can make it smaller again." : ""));
    }

    private void offerToOpen(WatchedFrame frame) {
        notices.current()
                .set(new Notice(
                        Severity.WARNING,
                        quotedName(frame.painting) + " was saved, but its sheet is not open. Your painting is kept in "
                                + frame.painting.file() + ".",
                        new Notice.Offer("Open and Take It Back", () -> opener.open(frame.owner))));
    }

    private void warnIfStillUnreadable(WatchedFrame frame) {
        frame.unreadable.setOnFinished(event -> {
            if (Files.exists(frame.painting.file())) {
                warn(frame.painting, "the file is not a complete image; save it again as a PNG");
            }
        });
        frame.unreadable.playFromStart();
    }

    private void warn(FramePainting painting, String why) {
        notices.say(
                Severity.WARNING,
                quotedName(painting) + " was not taken back: " + why + ". Your painting is kept in " + painting.file()
                        + ".");
    }

    private static String quotedName(FramePainting painting) {
        return "\"" + painting.frame().name() + "\"";
    }
}
