package pegbar.ui.app.tabs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.session.ReloadedSheets;
import pegbar.io.session.TabView;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.UserSettings;

/** Tells the session which sheets a {@link DocumentTab} uses, and shows the session's changes in that tab. */
final class DocumentTabView implements TabView<Document> {
    private final DocumentTab tab;
    private final OpenTabs tabs;
    private final ImageLoader images;
    private final UserSettings settings;
    private final ReexportOffer reexportOffer;

    DocumentTabView(
            DocumentTab tab, OpenTabs tabs, ImageLoader images, UserSettings settings, ReexportOffer reexportOffer) {
        this.tab = tab;
        this.tabs = tabs;
        this.images = images;
        this.settings = settings;
        this.reexportOffer = reexportOffer;
    }

    @Override
    public Stream<Path> usedDocuments() {
        return tab.sheets().atlases();
    }

    @Override
    public Stream<Path> usedFiles() {
        return tab.sheets().files();
    }

    @Override
    public void showChange(Runnable change) {
        tab.changeAndReveal(change);
    }

    @Override
    public void refresh() {
        tab.refresh();
    }

    @Override
    public void recovered(Set<Path> files) {
        tabs.keepImagesInUse();
        tab.announceDependents(
                files.stream().filter(tabs.documents()::containsKey).collect(Collectors.toSet()));
    }

    @Override
    public Supplier<UsedFiles> prepareReload(Document document) {
        Path path = tab.path();
        Map<List<SheetRef>, CharacterSheets> old = tab.sheets().byNames();
        return () -> {
            ReloadedSheets found = ReloadedSheets.read(
                    path, document, old, new FileCache(settings::roots), images::await, images::previewRepaint);
            if (found.trouble() != null) images.endPreviews();
            return new UsedFiles(found.changed(), found.replaced(), found.trouble(), change -> {
                if (found.changed()) reexportOffer.remember(tab);
                tab.sheets().adopt(document, found.sheets());
                tab.changeAndReveal(change);
                if (found.changed()) reexportOffer.compare(tab);
                tabs.keepImagesInUse();
            });
        };
    }

    @Override
    public Function<Document, Runnable> prepareForNewImages() {
        Path path = tab.path();
        return document -> {
            Map<Integer, CharacterSheets> sheets =
                    OpenFile.resolve(path, document, settings::roots).sheets();
            return () -> {
                tab.sheets().adopt(document, sheets);
                tab.refresh();
                tabs.keepImagesInUse();
            };
        };
    }
}
