package pegbar.ui.app.tabs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.image.ImageFile;
import pegbar.model.align.ReexportRepair;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.edit.ThreeWayMerge;
import pegbar.model.image.Page;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;

/** After a sheet is exported again, offers the one edit that puts the character back as it was. */
final class ReexportOffer {
    /** An exporter may write the atlas and the image this far apart, and what lies between them is no version to go back to. */
    private static final long ONE_EXPORT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final OpenTabs tabs;
    private final ImageLoader images;
    private final BackgroundJobs jobs;
    private final Notices notices;

    private final PauseTransition expiry = new PauseTransition(javafx.util.Duration.millis(ONE_EXPORT_NANOS / 1e6));
    private final Map<DocumentTab, ReexportRepair.Version> before = new HashMap<>();
    private final Map<DocumentTab, Notice> offered = new HashMap<>();

    ReexportOffer(OpenTabs tabs, ImageLoader images, BackgroundJobs jobs, Notices notices) {
        this.tabs = tabs;
        this.images = images;
        this.jobs = jobs;
        this.notices = notices;

        expiry.setOnFinished(event -> before.clear());
    }

    /** Keeps a tab's pixels, before its sheets are replaced. */
    void remember(DocumentTab tab) {
        TabSnapshot shown = tab.shown().get();
        ReexportRepair.Version kept = before.get(tab);
        if (kept == null || !kept.playable().character().equals(shown.character())) before.put(tab, version(shown));
        expiry.playFromStart();
    }

    /** Lets go of a tab that has been closed. */
    void forget(DocumentTab tab) {
        offered.remove(tab);
    }

    void compare(DocumentTab tab) {
        TabSnapshot shown = tab.shown().get();
        ReexportRepair.Version old = before.get(tab);
        // If the character's own file changed too, its author has already adapted it to the new sheet.
        if (old == null
                || old.playable().atlas().isComposed()
                || shown.sheets().atlas().isComposed()
                || shown.document().format().isAtlas()
                || !old.playable().character().equals(shown.character())) {
            return;
        }
        ReexportRepair.Version now = version(shown);
        jobs.runWithoutProgress(() -> ReexportRepair.repair(old, now), repair -> {
            Optional.ofNullable(offered.remove(tab)).ifPresent(notices::withdraw);
            if (!tabs.all().contains(tab)) return;
            repair.ifPresent(found -> {
                String broken = found.redirectedClips() == 0
                        ? ""
                        : found.redirectedClips() + " lost " + (found.redirectedClips() == 1 ? "its" : "their")
                                + " frames";
                String moved = found.movedClips() == 0 ? "" : found.movedClips() + " moved";
                Notice offer = new Notice(
                        Severity.NOTE,
                        "The sheet of " + tab.name() + " was exported again. Of its animations, "
                                + Stream.of(broken, moved)
                                        .filter(part -> !part.isEmpty())
                                        .collect(Collectors.joining(" and "))
                                + ".",
                        new Notice.Offer("Put Them Back", () -> accept(tab, shown.character(), found.character())));
                offered.put(tab, offer);
                notices.sayAbout(tab, offer);
            });
        });
    }

    /** Edits made since the offer are kept. */
    private void accept(DocumentTab tab, CharacterDef was, CharacterDef repaired) {
        if (!tabs.all().contains(tab)) return;
        tabs.active().set(tab);
        tab.document()
                .character(was.id())
                .ifPresent(now -> tab.editFile(
                        "Put animations back",
                        tab.document()
                                .with(new ThreeWayMerge(true)
                                        .mergeCharacters(List.of(was), List.of(repaired), List.of(now))
                                        .get(0))));
    }

    private ReexportRepair.Version version(TabSnapshot shown) {
        Map<ImageFile, Optional<Page>> pages = shown.sheets().images().stream()
                .distinct()
                .collect(Collectors.toMap(Function.identity(), images::finished));
        CharacterSheets sheets = shown.sheets();
        return new ReexportRepair.Version(
                shown.playable(),
                frame -> sheets.image(frame.page()).flatMap(image -> pages.getOrDefault(image, Optional.empty())));
    }
}
