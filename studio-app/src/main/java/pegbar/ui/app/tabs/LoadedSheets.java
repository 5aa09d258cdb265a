package pegbar.ui.app.tabs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.SheetLoader;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.check.SavedLineNumbers;
import pegbar.io.rules.CheckContext;
import pegbar.io.rules.Rule;
import pegbar.io.rules.RuleInput;
import pegbar.io.rules.Rules;
import pegbar.io.session.OpenFiles;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.field.FieldRole;
import pegbar.model.layer.Layer;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.UserSettings;

/** The sheets and problems of one file's characters, kept in step with edits. Sheets are read off the JavaFX thread. */
final class LoadedSheets {
    private static final CharacterSheets NOT_YET =
            new CharacterSheets(Atlas.EMPTY, List.of(), false, List.of(), List.of(), List.of());

    private record Checked(List<Object> inputs, List<Problem> problems) {}

    /** The frames of each atlas that other characters play, and the problems that the slow rules found. */
    private record SlowChecks(Map<Path, BitSet> others, List<Problem> pixels) {}

    private final OpenFiles files;
    private final OpenTabs tabs;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final UserSettings settings;

    private final Runnable onLoaded;
    private final Document firstRead;
    private final Map<Integer, CharacterSheets> found;
    private final Map<Integer, List<SheetRef>> asked = new HashMap<>();
    private final Map<Integer, Checked> checked = new HashMap<>();
    private final Map<Integer, SlowChecks> slowChecks = new HashMap<>();
    private final Map<Path, SavedLineNumbers> savedLines = new HashMap<>();
    private final Set<Integer> slowChecksStarted = new HashSet<>();
    private final Map<Integer, String> checkedIcons = new HashMap<>();

    LoadedSheets(
            OpenFiles files,
            OpenTabs tabs,
            BackgroundJobs jobs,
            ImageLoader images,
            UserSettings settings,
            Document document,
            Map<Integer, CharacterSheets> found,
            Runnable onLoaded) {
        this.files = files;
        this.tabs = tabs;
        this.jobs = jobs;
        this.images = images;
        this.settings = settings;

        this.onLoaded = onLoaded;
        firstRead = document;
        this.found = new HashMap<>(found);
        document.characters().forEach(character -> asked.put(character.id(), document.sheets(character)));
    }

    /** A character's sheets, with the edits that their atlases have had. */
    CharacterSheets of(CharacterDef character) {
        return found.getOrDefault(character.id(), NOT_YET).with(tabs.documents());
    }

    /** The sheets as the disk has them, without unsaved edits. */
    CharacterSheets asLoaded(CharacterDef character) {
        return found.getOrDefault(character.id(), NOT_YET);
    }

    Stream<ImageFile> images() {
        return found.values().stream()
                .flatMap(sheets -> Stream.of(sheets, sheets.with(tabs.documents())))
                .flatMap(sheets -> sheets.images().stream());
    }

    Stream<Path> atlases() {
        return found.values().stream()
                .flatMap(sheets -> sheets.atlasFiles().stream())
                .map(CharacterSheets.AtlasFile::path);
    }

    /** Every file that was used, or looked for. */
    Stream<Path> files() {
        return found.values().stream()
                .flatMap(sheets -> Stream.concat(sheets.files().stream(), sheets.missingFiles().stream()));
    }

    /** The sheets as they were found, by the names that found them. */
    Map<List<SheetRef>, CharacterSheets> byNames() {
        Map<List<SheetRef>, CharacterSheets> all = new HashMap<>();
        found.forEach((id, sheets) -> all.put(asked.getOrDefault(id, List.of()), sheets));
        return all;
    }

    /** Takes sheets that were loaded elsewhere for a document, in place of all its own. */
    void adopt(Document document, Map<Integer, CharacterSheets> loaded) {
        slowChecks.keySet().removeIf(id -> !Objects.equals(found.get(id), loaded.get(id)));
        slowChecksStarted.retainAll(slowChecks.keySet());
        found.clear();
        found.putAll(loaded);
        asked.clear();
        document.characters().forEach(character -> asked.put(character.id(), document.sheets(character)));
    }

    /** A save may have moved the lines of a file since it was read. */
    private Problem placedAsSaved(Problem problem) {
        for (Map.Entry<Path, Document> open : tabs.documents().entrySet()) {
            if (!open.getKey().toString().equals(problem.place().file())) continue;
            SavedDocument<Document> disk = files.saved(DocumentKinds.ANIMATION, open.getKey());
            if (disk.document().equals(firstRead)) return problem;
            return savedLines
                    .compute(
                            open.getKey(),
                            (path, known) -> known != null && known.isOf(disk) ? known : new SavedLineNumbers(disk))
                    .placed(problem, open.getValue());
        }
        return problem;
    }

    void invalidate() {
        asked.clear();
    }

    /** Starts to load the sheets whose names have changed. The old ones show until then. */
    void update(Path path, Document document) {
        List<CharacterDef> stale = document.characters().stream()
                .filter(character -> !document.sheets(character).equals(asked.get(character.id())))
                .toList();
        if (stale.isEmpty()) return;
        stale.forEach(character -> asked.put(character.id(), document.sheets(character)));
        List<Path> roots = settings.roots();
        FileCache cache = new FileCache(() -> roots);
        jobs.runShortTask(
                "Finding sheets",
                () -> stale.stream()
                        .collect(Collectors.toMap(
                                CharacterDef::id,
                                character -> ready(character, SheetLoader.load(path, document, character, cache)))),
                loaded -> {
                    found.putAll(loaded);
                    slowChecks.keySet().removeAll(loaded.keySet());
                    slowChecksStarted.removeAll(loaded.keySet());
                    onLoaded.run();
                    tabs.keepImagesInUse();
                });
    }

    /** A layer's new variant or colours are decoded before they are shown, so that a playing character never blinks. */
    private CharacterSheets ready(CharacterDef character, CharacterSheets sheets) {
        if (Layer.areUsedBy(character)) images.awaitQuietly(sheets.images());
        return sheets;
    }

    /** Starts the checks that read other characters and pixels, once for each time that the sheets are found or the icon changes. */
    void startSlowChecks(Path path, Document document, CharacterDef character) {
        CharacterSheets sheets = found.getOrDefault(character.id(), NOT_YET);
        if (sheets.images().isEmpty() && sheets.atlasFiles().isEmpty()) return;
        String icon = character.fields().text(FieldRole.ICON);
        boolean isSameIcon = icon.equals(checkedIcons.put(character.id(), icon));
        if (!slowChecksStarted.add(character.id()) && isSameIcon) return;
        List<Path> roots = settings.roots();
        jobs.runWithoutProgress(
                () -> {
                    CheckContext context =
                            CheckContext.forGame(new FileCache(() -> roots), 0).withDecoder(images::await);
                    List<Problem> pixels = Rules.check(
                            new RuleInput(
                                    path, document, new PlayableCharacter(character, sheets.atlas()), sheets, context),
                            rule -> rule.cost() == Rule.Cost.SLOW);
                    return new SlowChecks(
                            sheets.atlasFiles().stream()
                                    .map(CharacterSheets.AtlasFile::path)
                                    .distinct()
                                    .collect(Collectors.toMap(
                                            Function.identity(),
                                            atlas -> atlas.equals(path)
                                                    ? new BitSet()
                                                    : context.playedByOthers().apply(path, atlas))),
                            pixels);
                },
                result -> {
                    if (sheets.equals(found.get(character.id())) && icon.equals(checkedIcons.get(character.id()))) {
                        slowChecks.put(character.id(), result);
                    }
                    onLoaded.run();
                    tabs.keepImagesInUse();
                });
    }

    /** The whole file's problems as it stands like {@code shown}, worst first. Only what has changed is checked again. */
    List<Problem> problems(Path path, Document document, PlayableCharacter shown, Stream<Problem> troubles) {
        List<Problem> all = new ArrayList<>(
                Stream.concat(troubles, document.problems().stream()).toList());
        for (CharacterDef character : document.characters()) {
            CharacterSheets sheets = of(character);
            PlayableCharacter playable = new PlayableCharacter(character, sheets.atlas())
                    .withSide(shown.side())
                    .withProfile(shown.profile());
            Optional<SlowChecks> more = Optional.ofNullable(slowChecks.get(character.id()));
            List<Boolean> decoded = sheets.images().stream()
                    .map(image -> images.finished(image).isPresent())
                    .toList();
            List<Object> inputs = List.of(
                    playable, sheets, more, decoded, settings.textureLimit().get());
            Checked last = checked.get(character.id());
            if (last == null || !last.inputs.equals(inputs)) {
                Map<Path, BitSet> others = more.map(SlowChecks::others).orElse(Map.of());
                CheckContext context = new CheckContext(
                        settings.textureLimit().get(),
                        (self, atlas) -> others.getOrDefault(atlas, new BitSet()),
                        images::finished);
                List<Problem> own = new ArrayList<>(Rules.check(
                        new RuleInput(path, document, playable, sheets, context),
                        rule -> rule.cost() == Rule.Cost.QUICK
                                && (more.isPresent() || rule.needs() != Rule.Need.OTHER_FILES)));
                more.ifPresent(known -> own.addAll(known.pixels));
                last = new Checked(inputs, own);
                checked.put(character.id(), last);
            }
            all.addAll(last.problems);
            images.problems(sheets).forEach(all::add);
        }
        return all.stream()
                .map(this::placedAsSaved)
                .distinct()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
