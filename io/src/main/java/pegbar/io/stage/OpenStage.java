package pegbar.io.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.lua.LuaSong;
import pegbar.io.lua.LuaStage;
import pegbar.model.atlas.Atlas;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.PropSheet;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageMerge;
import pegbar.model.stage.StageMoment;
import pegbar.model.stage.StagePicture;
import pegbar.model.stage.StageProp;

/** A stage with the props that its script makes, and with the sheets of all its props. Immutable. */
public final class OpenStage {
    /** The most songs that one script is run for, to find all its images. */
    private static final int MAX_SONGS = 200;

    private final Path path;
    private final StageDocument document;
    private final StageDef stage;
    private final PropSheets sheets;

    /** The document's stage when the sheets and the script were loaded, and what it became through them. */
    private final StageDef loadedFrom;

    private final StageDef loaded;

    private OpenStage(Path path, StageDocument document, StageDef loadedFrom, StageDef loaded, PropSheets sheets) {
        this.path = path;
        this.document = document;
        this.loadedFrom = loadedFrom;
        this.loaded = loaded;
        this.sheets = sheets;
        stage = document.stage().equals(loadedFrom)
                ? loaded
                : new StageMerge(true).of(loadedFrom, document.stage(), loaded);
    }

    /**
     * Opens a stage's file, or its Lua script. Missing images do not stop it.
     *
     * @throws InputException if the file itself cannot be used
     */
    public static OpenStage open(Path path, FileCache cache) {
        return open(path, LuaSong.NONE, cache);
    }

    /** Opens a stage as its script builds it for a song. */
    public static OpenStage open(Path path, LuaSong song, FileCache cache) {
        Path main = StageFiles.mainFile(path);
        return load(
                main,
                StageFiles.isScript(main)
                        ? StageDocument.blank(Document.baseNameOf(main), StageEngine.PSYCH)
                        : StageDocument.read(main),
                song,
                cache);
    }

    /** Runs the stage's script, and reads the atlases and the headers of the images. */
    public static OpenStage load(Path path, StageDocument document, LuaSong song, FileCache cache) {
        return load(path, document, song, new PropSheets(path, document.parsed().library(), cache));
    }

    private static OpenStage load(Path path, StageDocument document, LuaSong song, PropSheets sheets) {
        StageDef sized = document.stage();
        for (StageProp prop : document.stage().props()) {
            sized = withFixedSize(sized, prop, document.parsed(), sheets);
        }
        StageDef full = StageScripts.withCompiledNote(StageScripts.apply(path, sized, song, sheets));
        List<String> notes = full.props().isEmpty() && full.leftOut().isEmpty()
                ? List.of(
                        "This stage's files have no scenery. A song's script may add some, but those scripts are not run.")
                : describeMissingImages(full, sheets);
        return new OpenStage(path, document, document.stage(), full.withLeftOut(notes), sheets);
    }

    private static List<String> describeMissingImages(StageDef stage, PropSheets sheets) {
        Map<Boolean, List<String>> byBaseGame = stage.props().stream()
                .map(StageProp::art)
                .filter(art -> !art.image().isEmpty() && sheets.frames(art).isEmpty())
                .map(PropArt::image)
                .distinct()
                .collect(Collectors.partitioningBy(image -> BaseGameStages.hasImage(stage.engine(), image)));
        List<String> notes = new ArrayList<>();
        byBaseGame.forEach((inBaseGame, images) -> {
            if (images.isEmpty()) return;
            String start = inBaseGame
                    ? "Add the base game's folder as an asset root to see these images: "
                    : "These images are missing or cannot be read: ";
            notes.add(start + String.join(", ", images) + ".");
        });
        return notes;
    }

    /** The stage without scenery that stands in for one that has no file. */
    public static OpenStage empty(String id, StageEngine engine) {
        StageDocument blank = StageDocument.blank(id, engine);
        Path nowhere = Path.of("");
        return new OpenStage(
                nowhere,
                blank,
                blank.stage(),
                StageScripts.withCompiledNote(blank.stage()),
                new PropSheets(nowhere, "", new FileCache(List::of)));
    }

    private static StageDef withFixedSize(StageDef stage, StageProp prop, StageFile file, PropSheets sheets) {
        // Scaling a prop replaces its fixed size.
        boolean scaled = file.stage().props().stream()
                .anyMatch(old -> old.id().equals(prop.id()) && !old.scale().equals(prop.scale()));
        return file.fixedSize(prop.id())
                .filter(size -> !scaled)
                .flatMap(size -> sheets.frames(prop.art()).map(atlas -> size.over(PropSheet.sizeOf(atlas))))
                .map(scale -> new Vec2(scale.x() > 0 ? scale.x() : scale.y(), scale.y() > 0 ? scale.y() : scale.x()))
                .map(scale -> stage.withItem(prop.id(), item -> prop.withScale(scale)))
                .orElse(stage);
    }

    /** This stage, and what its script makes of it for each song that the script names. */
    public List<OpenStage> withNamedSongs() {
        return withSongs(Stream::empty);
    }

    /** The same, and also for each song of the mod, although that song may be played on another stage. */
    List<OpenStage> withAllSongs() {
        return withSongs(() -> ModFolders.files(path, "songs")
                .map(file ->
                        String.valueOf(file.toAbsolutePath().resolveSibling("").getFileName())));
    }

    private List<OpenStage> withSongs(Supplier<Stream<String>> moreNames) {
        Stream<OpenStage> others = scripts().stream()
                .filter(StageFiles::isScript)
                .flatMap(script -> LuaStage.songsAskedFor(script).stream())
                .flatMap(names -> Stream.concat(names.stream(), moreNames.get()))
                .distinct()
                .limit(MAX_SONGS)
                .map(name -> load(path, document, LuaSong.named(name), sheets));
        return Stream.concat(Stream.of(this), others).toList();
    }

    /** The same stage after an edit of its document. It reads nothing. */
    public OpenStage with(StageDocument edited) {
        return new OpenStage(path, edited, loadedFrom, loaded, sheets);
    }

    public Path path() {
        return path;
    }

    public StageDocument document() {
        return document;
    }

    /** The stage as the game builds it, with the props of its script and the list of what is left out. */
    public StageDef stage() {
        return stage;
    }

    /** The sheets of a prop. They have no pages for a solid colour. */
    public CharacterSheets sheets(StageProp prop) {
        return sheets.of(prop.art());
    }

    /** The frames of a prop. A whole image has one. It is empty for a solid colour, and if the art was not found. */
    public Optional<Atlas> frames(StageProp prop) {
        return sheets.frames(prop.art());
    }

    public List<ImageFile> images() {
        return stage.props().stream()
                .flatMap(prop -> sheets(prop).images().stream())
                .distinct()
                .toList();
    }

    /** The scripts that the game would look for beside the stage's file, whether or not they exist. */
    public List<Path> scripts() {
        return StageScripts.beside(path, stage);
    }

    /** The other files whose change can change the picture, including those that are missing. */
    public List<Path> files() {
        Stream<Path> art = stage.props().stream()
                .map(this::sheets)
                .flatMap(own -> Stream.concat(own.files().stream(), own.missingFiles().stream()));
        return Stream.concat(scripts().stream(), art).distinct().toList();
    }

    /** What is wrong with the stage's images. They are warnings at most, because the game still runs. */
    public List<Problem> problems() {
        Map<String, List<Problem>> byImage = new LinkedHashMap<>();
        for (StageProp prop : stage.props()) byImage.computeIfAbsent(prop.art().image(), image -> problems(prop));
        return byImage.values().stream().flatMap(List::stream).toList();
    }

    private List<Problem> problems(StageProp prop) {
        FilePosition place = prop.scripted()
                ? FilePosition.of(scripts().get(0).toString())
                : document.parsed().source().place(document.parsed().offsetOf(prop.id()));
        List<Problem> found = sheets(prop).problems();
        String image = prop.art().image();
        if (found.stream().anyMatch(problem -> problem.code() == ProblemCode.MISSING_FILE)) {
            if (BaseGameStages.hasImage(stage.engine(), image)) return List.of();
            Problem first = found.stream()
                    .filter(problem -> problem.code() == ProblemCode.MISSING_FILE)
                    .findFirst()
                    .orElseThrow();
            return List.of(Problem.warning(
                            first.code(), place, "\"" + prop.name() + "\" is not drawn, because " + first.message())
                    .withValue(image));
        }
        return found.stream()
                .map(problem -> problem.code() == ProblemCode.PATH_CASE
                        ? Problem.warning(problem.code(), place, problem.message())
                                .withValue(problem.value())
                        : problem.severity() == Severity.ERROR ? problem.withSeverity(Severity.WARNING) : problem)
                .toList();
    }

    /** Lays out one moment. {@code decoder} gives the pixels of an image, or nothing while it is loading. */
    public StagePicture picture(StageMoment moment, Function<ImageFile, Optional<Page>> decoder) {
        return StagePicture.of(
                stage,
                prop -> frames(prop).map(atlas -> new PropSheet(atlas, StageCast.pages(sheets(prop), decoder))),
                moment);
    }
}
