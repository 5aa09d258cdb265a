package pegbar.ui.workspace.layers;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.image.ImageFile;
import pegbar.io.layers.PaletteFiles;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.FrameNames;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.layer.ColourRamps;
import pegbar.model.layer.ColourZone;
import pegbar.model.layer.Layer;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The colour zones: each one's ramp in the art, and the ramp or tint that it is shown in. */
final class ZonePanel {
    private static final double SWATCH = 16;
    private static final String OWN = "As drawn";
    private static final String TINTED = "A tint";
    private static final String OTHER = "Its own ramp";

    final Action pick;

    private final LayersViewModel model;
    private final VBox zones = new VBox(14);
    private final VBox box;

    /** The palettes that have been read, by their real paths; empty while one is being read, or if it cannot be. */
    private final Map<Path, Map<String, List<Integer>>> palettes = new LinkedHashMap<>();

    private Object builtFor = "";

    ZonePanel(LayersViewModel model) {
        this.model = model;
        pick = new Action(
                        "Pick a Ramp from the Art",
                        () -> model.picker.set(model.picker.get() == null ? this::addZoneFor : null))
                .checkedWhen(model.picker.map(any -> true))
                .enabledWhen(model.isLayered(), "This is only for a character that is made of layers.");
        zones.setPadding(new Insets(4, 12, 12, 12));
        box = new VBox(
                Nodes.header(
                        "Colour zones", Nodes.withIdAndName(pick.toolButton("Pick a Ramp"), "zone-pick", pick.text())),
                zones);
        model.shown.subscribe(this::refresh);
    }

    Node node() {
        return box;
    }

    /**
     * Adds a zone for a picked colour. The ramp comes from a nearby palette if one has the colour; otherwise it is
     * collected by hue.
     */
    private void addZoneFor(Layer layer, int colour, Page art) {
        model.picker.set(null);
        TabSnapshot shown = model.current().orElse(null);
        if (shown == null) return;
        Path file = shown.editor().path();
        List<Path> known = List.copyOf(palettes.keySet());
        List<Path> images =
                shown.sheets().images().stream().map(ImageFile::path).toList();
        model.readInBackground(
                "Finding the ramp",
                () -> {
                    Map<Path, Map<String, List<Integer>>> all = PaletteFiles.readWithNearby(known, images);
                    List<Integer> ramp = ColourRamps.findRampFor(
                            colour,
                            art,
                            all.values().stream()
                                    .flatMap(ramps -> ramps.values().stream())
                                    .toList());
                    return ColourZone.named("", ramp)
                            .with(
                                    "palette",
                                    all.keySet().stream()
                                            .filter(path -> requireNonNull(all.get(path))
                                                    .containsValue(ramp))
                                            .findFirst()
                                            .map(path -> SlashPaths.relativePath(file, path))
                                            .orElse(""));
                },
                zone -> model.edit(
                        "Add zone",
                        character -> ColourZone.put(
                                character,
                                Stream.concat(
                                                ColourZone.of(character).stream(),
                                                Stream.of(zone.with(
                                                        "name",
                                                        FrameNames.uniqueName(
                                                                layer.slot(),
                                                                ColourZone.of(character).stream()
                                                                        .map(ColourZone::name)
                                                                        .collect(Collectors.toSet())))))
                                        .toList())));
    }

    private void change(int index, String label, UnaryOperator<ColourZone> change) {
        model.edit(label, character -> {
            List<ColourZone> all = new ArrayList<>(ColourZone.of(character));
            if (index < all.size()) all.set(index, change.apply(all.get(index)));
            return ColourZone.put(character, all);
        });
    }

    private Map<String, List<Integer>> ramps(ColourZone zone) {
        if (zone.palette().isEmpty() || zone.palette().indexOf(0) >= 0) return Map.of();
        Path path = model.current()
                .orElseThrow()
                .editor()
                .path()
                .resolveSibling(SlashPaths.of(zone.palette()))
                .normalize();
        if (palettes.putIfAbsent(path, Map.of()) == null) {
            model.readInBackground("Reading " + path.getFileName(), () -> PaletteFiles.read(path), ramps -> {
                palettes.put(path, ramps);
                refresh(model.shown.get());
            });
        }
        return palettes.getOrDefault(path, Map.of());
    }

    private void refresh(@Nullable TabSnapshot shown) {
        List<ColourZone> all = shown == null ? List.of() : ColourZone.of(shown.character());
        List<Object> inputs = List.of(all, all.stream().map(this::ramps).toList());
        if (inputs.equals(builtFor)) return;
        builtFor = inputs;
        zones.getChildren()
                .setAll(IntStream.range(0, all.size())
                        .mapToObj(i -> card(i, all.get(i)))
                        .toList());
        if (all.isEmpty()) {
            zones.getChildren()
                    .add(Nodes.wrapped(
                            "Pick a ramp from the art, such as the skin or the hair, to give it other colours.",
                            StyleClass.MUTED));
        }
    }

    private Node card(int index, ColourZone zone) {
        TextField name = Nodes.withIdAndName(
                Nodes.growing(new TextField(zone.name())), "zone-name-" + index, "Name of the zone");
        name.setPrefWidth(40);
        name.setOnAction(event -> change(
                index, "Rename zone", old -> old.with("name", name.getText().strip())));
        Action more = new Action(
                "Add a Colour of the Art, or Take It Out",
                () -> model.picker.set((layer, colour, art) -> {
                    model.picker.set(null);
                    change(index, "Change ramp", old -> old.from(ColourRamps.withColourToggled(old.from(), colour)));
                }));
        Action load = new Action(
                "Load a Palette…",
                () -> model.choosePalette().ifPresent(path -> {
                    palettes.remove(path.normalize());
                    change(
                            index,
                            "Load palette",
                            old -> old.with(
                                    "palette",
                                    SlashPaths.relativePath(
                                            model.current()
                                                    .orElseThrow()
                                                    .editor()
                                                    .path(),
                                            path)));
                }));
        Action delete = new Action(
                "Delete Zone",
                () -> model.edit(
                        "Delete zone",
                        character -> ColourZone.put(
                                character,
                                ColourZone.of(character).stream()
                                        .filter(other -> !other.equals(zone))
                                        .toList())));
        Map<String, List<Integer>> ramps = ramps(zone);
        String now = zone.tint().isPresent()
                ? TINTED
                : zone.displayedColours().equals(zone.from())
                        ? OWN
                        : ramps.keySet().stream()
                                .filter(key -> zone.to(requireNonNull(ramps.get(key)))
                                        .displayedColours()
                                        .equals(zone.displayedColours()))
                                .findFirst()
                                .orElse(OTHER);
        ChoiceBox<String> choice = Nodes.withIdAndName(
                Nodes.growing(new ChoiceBox<>(
                        FXCollections.observableArrayList(Stream.concat(Stream.of(OWN, now), ramps.keySet().stream())
                                .distinct()
                                .toList()))),
                "zone-ramp-" + index,
                "Ramp");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setPrefWidth(40);
        choice.setValue(now);
        choice.valueProperty()
                .subscribe((before, picked) ->
                        change(index, "Change ramp", old -> old.to(ramps.getOrDefault(picked, List.of()))));
        ColorPicker tint = Nodes.withIdAndName(
                new ColorPicker(Nodes.colour(
                        zone.displayedColours().isEmpty()
                                ? Argb.WHITE
                                : zone.displayedColours()
                                        .get(zone.displayedColours().size() - 1))),
                "zone-tint-" + index,
                "Tint");
        tint.getStyleClass().add(StyleClass.TIGHT);
        tint.setTooltip(new Tooltip("Tint it"));
        tint.setMinWidth(Region.USE_PREF_SIZE);
        tint.setOnAction(event -> change(index, "Tint zone", old -> old.withTint(Nodes.argb(tint.getValue()))));
        return new VBox(
                4,
                new HBox(
                        2,
                        name,
                        more.toolButton(Icon.MATCH),
                        Nodes.withIdAndName(load.toolButton(Icon.FOLDER), "zone-palette-" + index, load.text()),
                        delete.toolButton(Icon.DELETE)),
                new HBox(8, new VBox(1, swatches(zone.from()), swatches(zone.displayedColours())), choice, tint));
    }

    private static Node swatches(List<Integer> colours) {
        HBox row = new HBox(colours.stream()
                .map(colour -> new javafx.scene.shape.Rectangle(
                        Math.min(SWATCH, 6 * SWATCH / colours.size()), SWATCH * 0.75, Nodes.colour(colour)))
                .toArray(Node[]::new));
        row.setMinWidth(6 * SWATCH);
        return row;
    }
}
