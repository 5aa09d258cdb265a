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
import pegbar.io.image.ImageFile;
import pegbar.io.workspace.Sheets;
import pegbar.model.align.Reexport;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.edit.Merge;
import pegbar.model.image.Page;

/** After a sheet is exported again, offers the one edit that puts the character back as it was. */
final class ReexportOffer {
    /** An exporter may write the atlas and the image this far apart, and what lies between them is no version to go back to. */
    private static final long ONE_EXPORT_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Studio studio;
    private final PauseTransition expiry = new PauseTransition(javafx.util.Duration.millis(ONE_EXPORT_NANOS / 1e6));
    private final Map<Editor, Reexport.Version> before = new HashMap<>();
    private @Nullable Notice offered;

    ReexportOffer(Studio studio) {
        this.studio = studio;
        expiry.setOnFinished(event -> before.clear());
    }

    /** Keeps a tab's pixels, before its sheets are replaced. */
    void remember(Editor editor) {
        Shown shown = editor.shown().get();
        Reexport.Version kept = before.get(editor);
        if (kept == null || !kept.figure().character().equals(shown.character())) before.put(editor, version(shown));
        expiry.playFromStart();
    }

    void compare(Editor editor) {
        Shown shown = editor.shown().get();
        Reexport.Version old = before.get(editor);
        // If the character's own file changed too, its author has seen to it.
        if (old == null
                || old.figure().atlas().isComposed()
                || shown.sheets().atlas().isComposed()
                || shown.document().format().isAtlas()
                || !old.figure().character().equals(shown.character())) {
            return;
        }
        Reexport.Version now = version(shown);
        studio.jobs().quietly(() -> Reexport.repair(old, now), repair -> {
            if (offered != null && offered.equals(studio.notice().get())) {
                studio.notice().set(null);
            }
            repair.ifPresent(found -> {
                String broken = found.redirected() == 0
                        ? ""
                        : found.redirected() + " lost " + (found.redirected() == 1 ? "its" : "their") + " frames";
                String moved = found.moved() == 0 ? "" : found.moved() + " moved";
                offered = new Notice(
                        Severity.NOTE,
                        "The sheet of " + editor.name() + " was exported again. Of its clips, "
                                + Stream.of(broken, moved)
                                        .filter(part -> !part.isEmpty())
                                        .collect(Collectors.joining(" and "))
                                + ".",
                        new Notice.Offer("Put Them Back", () -> accept(editor, shown.character(), found.character())));
                studio.notice().set(offered);
            });
        });
    }

    /** Edits made since the offer are kept. */
    private void accept(Editor editor, CharacterDef was, CharacterDef repaired) {
        if (!studio.editors().contains(editor)) return;
        studio.active().set(editor);
        editor.document()
                .character(was.id())
                .ifPresent(now -> editor.editFile(
                        "Put clips back",
                        editor.document()
                                .with(new Merge(true)
                                        .characters(List.of(was), List.of(repaired), List.of(now))
                                        .get(0))));
    }

    private Reexport.Version version(Shown shown) {
        Map<ImageFile, Optional<Page>> pages = shown.sheets().images().stream()
                .distinct()
                .collect(Collectors.toMap(Function.identity(), studio.images()::finished));
        Sheets sheets = shown.sheets();
        return new Reexport.Version(
                shown.figure(),
                frame -> sheets.image(frame.page()).flatMap(image -> pages.getOrDefault(image, Optional.empty())));
    }
}
