package pegbar.ui.export;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.GameFolders;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.ops.create.OwnCharacterOver;
import pegbar.model.layer.Layer;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * Where a packing goes: into an atlas of a format, into a mod of an engine, or, with neither, back into the open files.
 */
record PackDestination(
        String title,
        @Nullable AtlasOutput format,
        @Nullable EngineLayout engine) {
    private static final List<PackDestination> FORMATS = Formats.outputs().stream()
            .map(format -> new PackDestination(format.title(), format, null))
            .toList();

    static final PackDestination GRID =
            new PackDestination("A grid sheet, with an entry in characters.ron", null, null);

    /** The destinations that are offered for a folder of images. */
    static List<PackDestination> ofImages() {
        return Stream.concat(
                        FORMATS.stream(),
                        Formats.layouts().stream()
                                .map(engine ->
                                        new PackDestination("A new " + engine.title() + " character", null, engine)))
                .toList();
    }

    static List<PackDestination> of(TabSnapshot shown) {
        List<PackDestination> all = new ArrayList<>();
        List<CharacterSheets.AtlasFile> atlases = shown.sheets().atlasFiles();
        if (!atlases.isEmpty()
                && atlases.stream().allMatch(atlas -> atlas.document().can(AtlasAbility.EDITS))) {
            all.add(new PackDestination(
                    (atlases.size() == 1 ? "The same atlas" : "The same atlases") + ", as an edit that can be undone",
                    null,
                    null));
        }
        shown.document()
                .format()
                .layout()
                .ifPresent(engine ->
                        all.add(new PackDestination("A mod folder, with a copy of the character", null, engine)));
        if (Layer.areUsedBy(shown.character())) all.add(0, GRID);
        all.addAll(FORMATS);
        return all;
    }

    /**
     * The destination to offer first for a file that has had none. It is never the file itself. {@code last} is the one
     * that was last chosen for another file.
     */
    static PackDestination likeliest(TabSnapshot shown, @Nullable PackDestination last) {
        List<PackDestination> offered =
                of(shown).stream().filter(one -> !one.isInPlace()).toList();
        if (offered.contains(GRID)) return GRID;
        if (last != null && offered.contains(last)) return last;
        Optional<PackDestination> scene = usualFor(shown);
        if (scene.isPresent()) return scene.get();
        Document document = shown.document();
        // A hero's own file goes to an engine. Godot's output is the one that keeps the timing of each frame.
        boolean ownHero = shown.character().engine().hasSides() && !shown.isFunkinCharacter();
        return offered.stream()
                .filter(one -> one.format == null
                        ? shown.isFunkinCharacter()
                        : ownHero
                                ? one.format.animations() == AtlasOutput.Animations.TIMED_LISTS
                                : document.format().goesWith(one.format))
                .findFirst()
                .orElse(offered.get(0));
    }

    /** The scene carries the boxes, so it suits a side-view hero, and a character over a Godot file or in a Godot project. */
    private static Optional<PackDestination> usualFor(TabSnapshot shown) {
        boolean suitsScene = shown.sheets().gameAnimations().isEmpty()
                ? PlatformerSettings.areStatedBy(shown.character()) || isOwnCharacterInGodot(shown)
                : shown.sheets()
                        .files()
                        .get(0)
                        .toString()
                        .toLowerCase(Locale.ROOT)
                        .matches("(?s).*\\.(tscn|tres)");
        return FORMATS.stream()
                .filter(one ->
                        suitsScene && requireNonNull(one.format).fileEnding().equals(".tscn"))
                .findFirst();
    }

    private static boolean isOwnCharacterInGodot(TabSnapshot shown) {
        return !OwnCharacterOver.isNeededBy(shown.document(), shown.character())
                && !shown.isFunkinCharacter()
                && GameFolders.godotProjectOf(shown.editor().path()).isPresent();
    }

    boolean isInPlace() {
        return format == null && engine == null && !equals(GRID);
    }
}
