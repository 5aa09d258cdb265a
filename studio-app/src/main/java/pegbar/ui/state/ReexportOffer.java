package pegbar.ui.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.image.ImageFile;
import pegbar.model.align.ReexportRepair;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.edit.ThreeWayMerge;
import pegbar.model.image.Page;

/** After a sheet is exported again, offers the one edit that puts the character back as it was. */
final class ReexportOffer {
    /** An exporter may write the atlas and the image this far apart, and what lies between them is no version to go back to. */
    private static final long ONE_EXPORT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Studio studio;
    private final PauseTransition expiry = new PauseTransition(javafx.util.Duration.millis(ONE_EXPORT_NANOS / 1e6));
    private final Map<DocumentTab, ReexportRepair.Version> before = new HashMap<>();
    private @Nullable Notice offered;

    ReexportOffer(Studio studio) {
        this.studio = studio;
        expiry.setOnFinished(event -> before.clear());
    }

    /** Keeps a tab's pixels, before its sheets are replaced. */
    void remember(DocumentTab editor) {
        TabSnapshot shown = editor.shown().get();
        ReexportRepair.Version kept = before.get(editor);
        if (kept == null || !kept.playable().character().equals(shown.character())) before.put(editor, version(shown));
        expiry.playFromStart();
    }

    void compare(DocumentTab editor) {
        TabSnapshot shown = editor.shown().get();
        ReexportRepair.Version old = before.get(editor);
        // If the character's own file changed too, its author has seen to it.
        if (old == null
                || old.playable().atlas().isComposed()
                || shown.sheets().atlas().isComposed()
                || shown.document().format().isAtlas()
                || !old.playable().character().equals(shown.character())) {
            return;
        }
        ReexportRepair.Version now = version(shown);
        studio.jobs().runWithoutProgress(() -> ReexportRepair.repair(old, now), repair -> {
            if (offered != null && offered.equals(studio.notices().current().get())) {
                studio.notices().current().set(null);
            }
            repair.ifPresent(found -> {
                String broken = found.redirectedClips() == 0
                        ? ""
                        : found.redirectedClips() + " lost " + (found.redirectedClips() == 1 ? "its" : "their")
                                + " frames";
                String moved = found.movedClips() == 0 ? "" : found.movedClips() + " moved";
                offered = new Notice(
                        Severity.NOTE,
                        "The sheet of " + editor.name() + " was exported again. Of its clips, "
                                + Stream.of(broken, moved)
                                        .filter(part -> !part.isEmpty())
                                        .collect(Collectors.joining(" and "))
                                + ".",
                        new Notice.Offer("Put Them Back", () -> accept(editor, shown.character(), found.character())));
                studio.notices().current().set(offered);
            });
        });
    }

    /** Edits made since the offer are kept. */
    private void accept(DocumentTab editor, CharacterDef was, CharacterDef repaired) {
        if (!studio.tabs().all().contains(editor)) return;
        studio.tabs().active().set(editor);
        editor.document()
                .character(was.id())
                .ifPresent(now -> editor.editFile(
                        "Put clips back",
                        editor.document()
                                .with(new ThreeWayMerge(true)
                                        .mergeCharacters(List.of(was), List.of(repaired), List.of(now))
                                        .get(0))));
    }

    private ReexportRepair.Version version(TabSnapshot shown) {
        Map<ImageFile, Optional<Page>> pages = shown.sheets().images().stream()
                .distinct()
                .collect(Collectors.toMap(Function.identity(), studio.images()::finished));
        CharacterSheets sheets = shown.sheets();
        return new ReexportRepair.Version(
                shown.playable(),
                frame -> sheets.image(frame.page()).flatMap(image -> pages.getOrDefault(image, Optional.empty())));
    }
}
