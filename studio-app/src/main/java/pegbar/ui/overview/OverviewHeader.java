package pegbar.ui.overview;

import java.nio.file.Path;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.GameListing;
import pegbar.model.pack.PageUsage;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.overview.OverviewViewModel.Filter;
import pegbar.ui.overview.OverviewViewModel.SortKey;
import pegbar.ui.widgets.Nodes;

/** The game's name and its totals. A click on a total shows the entries behind it. */
final class OverviewHeader {
    private final OverviewViewModel model;
    private final HBox totals = new HBox(4);
    private final HBox row;
    private final Runnable showFiles;

    /** {@code pages} switches between the files and the review board. */
    OverviewHeader(OverviewViewModel model, ObservableValue<Path> folder, Node pages, Runnable showFiles) {
        this.showFiles = showFiles;
        this.model = model;
        Label name = Nodes.label("", StyleClass.STRONG, StyleClass.GAME_NAME);
        name.textProperty().bind(folder.map(path -> String.valueOf(path.getFileName())));
        name.setTooltip(new Tooltip());
        name.getTooltip().textProperty().bind(folder.map(Path::toString));
        totals.setAlignment(Pos.CENTER_LEFT);
        row = StyleClass.styled(new HBox(name, pages, Nodes.spacer(), totals), StyleClass.OVERVIEW_HEADER);
        model.listing.subscribe(this::showTotals);
    }

    Node node() {
        return row;
    }

    private void showTotals(@Nullable GameListing game) {
        totals.getChildren().clear();
        if (game == null || game.entries().isEmpty()) return;
        long atlases = count(Filter.ATLASES);
        addTotal(
                Icon.CHARACTER,
                Nodes.count(count(Filter.CHARACTERS), "character file"),
                "Show only the characters",
                Filter.CHARACTERS,
                SortKey.NAME);
        addTotal(
                Icon.ATLAS,
                atlases + (atlases == 1 ? " atlas" : " atlases"),
                "Show only the atlases",
                Filter.ATLASES,
                SortKey.NAME);
        addTotal(
                Icon.MEMORY,
                PageUsage.memoryText(game.videoBytes()) + " of video memory",
                "Each image is counted once. Show everything, with the largest first.",
                Filter.ALL,
                SortKey.MEMORY);
        if (count(Filter.UNUSED) > 0) {
            addTotal(
                    Icon.UNUSED,
                    Nodes.count(count(Filter.UNUSED), "unused sheet") + " (" + PageUsage.memoryText(game.unusedBytes())
                            + ")",
                    "Show the character sheets that no character uses. A script may still load them.",
                    Filter.UNUSED,
                    SortKey.MEMORY);
        }
        long unchecked =
                game.entries().stream().filter(OverviewCard::isUnchecked).count();
        Icon worst = game.warnings() > 0 ? Icon.WARNING : Icon.OK;
        addTotal(
                game.errors() > 0 ? Icon.ERROR : worst,
                ProblemCounts.text(game.errors(), game.warnings())
                        + (unchecked == 0 ? "" : ", " + unchecked + " not checked"),
                "Show the files that have errors or warnings",
                Filter.PROBLEMS,
                SortKey.PROBLEMS);
    }

    private long count(Filter filter) {
        return model.all().stream().filter(filter.test).count();
    }

    private void addTotal(Icon icon, String text, String hint, Filter filter, SortKey order) {
        Button button = StyleClass.styled(
                Nodes.button(text, () -> {
                    showFiles.run();
                    model.search.set("");
                    model.filter.set(filter);
                    model.sortKey.set(order);
                    model.reversed.set(false);
                }),
                StyleClass.TOOL);
        button.setGraphic(icon.node());
        button.setTooltip(new Tooltip(hint));
        totals.getChildren().add(button);
    }
}
