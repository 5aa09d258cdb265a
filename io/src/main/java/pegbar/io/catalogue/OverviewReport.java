package pegbar.io.catalogue;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import pegbar.io.format.Format;
import pegbar.io.json.JsonText;
import pegbar.model.pack.PageUsage;

/** A game's catalogue as text for people, or as JSON for programs. Both list the largest item first. */
public record OverviewReport(GameCatalogue game) {

    private static final int MOST_NAMES = 12;

    public String text() {
        StringBuilder out = new StringBuilder();
        int nameWidth = game.items().stream()
                .mapToInt(item -> game.nameOf(item.file()).length())
                .max()
                .orElse(0);
        int formatWidth = game.items().stream()
                .mapToInt(item -> formatId(item).length())
                .max()
                .orElse(0);
        String row = "%10s  %5s  %6s  %8s  %-" + Math.max(6, formatWidth) + "s  %-" + Math.max(4, nameWidth) + "s  %s";
        if (!game.items().isEmpty()) {
            out.append(String.format(
                            Locale.ROOT, row, "Memory", "Animations", "Errors", "Warnings", "Format", "File", "Sheet"))
                    .append('\n');
        }
        for (CatalogueItem item : largestFirst()) {
            out.append(String.format(
                                    Locale.ROOT,
                                    row,
                                    PageUsage.memoryText(item.videoBytes()),
                                    item.clips(),
                                    item.errors(),
                                    item.warnings(),
                                    formatId(item),
                                    game.nameOf(item.file()),
                                    sharing(item))
                            .stripTrailing())
                    .append('\n');
        }
        if (!game.items().isEmpty()) out.append('\n');
        out.append(summary()).append('\n');
        if (!game.acceptedFindings().isEmpty()) {
            out.append("The counts leave out ")
                    .append(count(game.acceptedFindings().size(), "accepted problem", "accepted problems"))
                    .append(".\n");
        }
        List<CatalogueItem> unused = game.unusedSheets();
        if (!unused.isEmpty()) {
            out.append("No character uses ")
                    .append(count(unused.size(), "character sheet", "character sheets"))
                    .append(" (")
                    .append(PageUsage.memoryText(GameCatalogue.videoBytesOf(unused)))
                    .append(").\n");
        }
        return out.toString();
    }

    /** Returns a text such as "2 characters, 1 atlas, 64 MB of video memory". */
    public String summary() {
        int characters = game.characters().size();
        int stages = game.ofKind(CatalogueItem.Kind.STAGE).size();
        int charts = game.ofKind(CatalogueItem.Kind.CHART).size();
        return count(characters, "character", "characters") + ", "
                + count(game.ofKind(CatalogueItem.Kind.ATLAS).size(), "atlas", "atlases") + ", "
                + (stages == 0 ? "" : count(stages, "stage", "stages") + ", ")
                + (charts == 0 ? "" : count(charts, "chart", "charts") + ", ")
                + PageUsage.memoryText(game.videoBytes()) + " of video memory";
    }

    /** Says who else uses an item's sheet. It is empty if there is nothing to say. */
    public String sharing(CatalogueItem item) {
        if (game.isUnusedSheet(item)) return "No character uses it";
        List<CatalogueItem> others = item.isCharacter()
                ? game.sharingSheetWith(item)
                : item.usedBy().stream()
                        .flatMap(file -> game.item(file).stream())
                        .toList();
        if (others.isEmpty()) return "";
        return (item.isCharacter() ? "Shared with " : "Used by ")
                + others.stream().limit(MOST_NAMES).map(CatalogueItem::name).collect(Collectors.joining(", "))
                + (others.size() > MOST_NAMES ? " and " + (others.size() - MOST_NAMES) + " more" : "");
    }

    public String json() {
        return JsonText.of(json -> {
            json.writeNumberField("video_bytes", game.videoBytes());
            json.writeNumberField("accepted", game.acceptedFindings().size());
            writePaths(
                    json,
                    "unused_sheets",
                    game.unusedSheets().stream().map(CatalogueItem::file).toList());
            json.writeArrayFieldStart("items");
            for (CatalogueItem item : largestFirst()) writeItem(json, item);
            json.writeEndArray();
        });
    }

    private void writeItem(JsonGenerator json, CatalogueItem item) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", game.nameOf(item.file()));
        json.writeStringField("kind", item.kind().id());
        json.writeStringField("format", formatId(item));
        json.writeNumberField("clips", item.clips());
        json.writeNumberField("video_bytes", item.videoBytes());
        json.writeNumberField("errors", item.errors());
        json.writeNumberField("warnings", item.warnings());
        writePaths(json, "uses", item.uses());
        writePaths(json, "used_by", item.usedBy());
        writePaths(
                json,
                "shares_with",
                game.sharingSheetWith(item).stream().map(CatalogueItem::file).toList());
        json.writeEndObject();
    }

    private void writePaths(JsonGenerator json, String key, List<Path> files) throws IOException {
        JsonText.strings(json, key, files.stream().map(game::nameOf).toList());
    }

    private List<CatalogueItem> largestFirst() {
        return game.items().stream().sorted(GameCatalogue.LARGEST_FIRST).toList();
    }

    private static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    private static String formatId(CatalogueItem item) {
        Format format = item.format();
        return format != null ? format.id() : Objects.requireNonNullElse(item.gameFileFormat(), "unreadable");
    }
}
