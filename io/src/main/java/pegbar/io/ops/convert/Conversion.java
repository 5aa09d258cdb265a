package pegbar.io.ops.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.IconLoader;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.LayerBake;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.FormatAdapter;
import pegbar.io.pack.FrameBundle;
import pegbar.io.pack.LooseCharacter;
import pegbar.io.pack.LooseImages;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.CharacterFromAtlas;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.convert.FieldMapper;
import pegbar.model.convert.PlacementSolver;
import pegbar.model.field.FieldRole;
import pegbar.model.image.Turn;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.work.Progress;

/** A character and its sheets in another engine's layout. It is worked out whole before anything is written. */
public final class Conversion {
    private final ConversionLosses losses = new ConversionLosses();
    private final WritePlan outputs = new WritePlan();
    private final EngineLayout target;
    private final String id;
    private final Path mod;
    private final CharacterDef character;
    private final ConversionSource converted;
    private final List<Path> sheetImages;
    private @Nullable HealthIcon icon;

    private Conversion(
            Path from, EngineLayout target, String id, Path mod, Function<Conversion, ConversionSource> gather) {
        if (id.isBlank() || id.startsWith(".") || id.chars().anyMatch(c -> c < ' ' || "/\\:*?\"<>|".indexOf(c) >= 0)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    from,
                    "\"" + id + "\" cannot be the name of a file; use letters, digits and hyphens");
        }
        this.target = target;
        this.id = id;
        this.mod = mod;
        converted = gather.apply(this);
        List<Path> credits = outputs.files();
        CharacterDef placed = convert(converted, outputs, losses);
        sheetImages = outputs.files().stream()
                .filter(file -> !credits.contains(file)
                        && file.toString().toLowerCase(Locale.ROOT).endsWith(".png"))
                .toList();
        character = icon == null ? placed : icon.bring(placed, target, mod, outputs, losses);
        if (!character.equals(placed)) {
            outputs.put(
                    file(),
                    Document.blank(target.format(), file()).with(character).bytes());
        }
    }

    /**
     * Plans a conversion. A bare atlas becomes a new character, with proposed names. Sheets that Flixel games do not
     * read are packed as Sparrow, and so are layers, and an Animate atlas that the target would play otherwise.
     *
     * @param from the file that the character comes from
     * @param id the new character's name
     * @throws InputException if the character cannot be converted
     */
    public Conversion(
            Path from,
            Document document,
            PlayableCharacter playable,
            CharacterSheets sheets,
            EngineLayout target,
            String id,
            Path mod) {
        this(from, target, id, mod, own -> own.gather(from, document, playable, sheets));
        outputs.skipUnchangedFiles();
    }

    /** Plans a new character of a folder of images, whose subfolders become its clips. A null side is guessed. */
    public static PackPlan ofImages(
            Path folder,
            PackRequest request,
            @Nullable StageSide side,
            EngineLayout target,
            String id,
            Path mod,
            Progress progress) {
        return ofImages(folder, List.of(folder), request, side, target, id, mod, progress);
    }

    /** The same for some images and folders. Messages name {@code folder} as their place. */
    public static PackPlan ofImages(
            Path folder,
            List<Path> inputs,
            PackRequest request,
            @Nullable StageSide side,
            EngineLayout target,
            String id,
            Path mod,
            Progress progress) {
        request.check(folder);
        LooseImages images = new LooseImages(inputs, image -> false, request.strips());
        LooseCharacter loose = new LooseCharacter(PackJob.read(images, request, true, progress.subRange(0, 50)));
        ConversionLosses named = new ConversionLosses();
        images.nameUnused(named);
        FrameBundle bundle = FormatAdapter.adaptFrames(loose.withoutTiming(), Formats.sheetOutput(), named);
        PackedLayout packing = new PackedLayout(
                FormatAdapter.trimAndScale(
                        bundle.images(),
                        request.options(),
                        0,
                        FilePosition.of(folder.toString()),
                        progress.subRange(50, 60)),
                request.options(),
                Turn.CLOCKWISE,
                true,
                progress.subRange(60, 100));
        Atlas atlas = new Atlas(packing.frames());
        Conversion made = new Conversion(folder, target, id, mod, own -> {
            images.files().forEach(own.outputs::protect);
            return ConversionSource.of(loose.over(atlas, id, target.format(), side, own.losses), packing, id);
        });
        return new PackPlan(
                made.file(),
                made.outputs,
                packing,
                Stream.concat(named.lines().stream(), made.losses().stream()).toList(),
                List.of());
    }

    /** Plans a composed character on sheets of finished frames. */
    static PackPlan ofComposedCharacter(
            OpenFile file, PackRequest request, EngineLayout target, Path mod, Progress progress) {
        CharacterDef from = file.character(null);
        Conversion made = new Conversion(
                file.path(),
                target,
                from.fileName(),
                mod,
                own -> own.bake(file, file.playableOnLikelySide(from), request, progress));
        return new PackPlan(
                made.file(), made.outputs, requireNonNull(made.converted.packing()), made.losses(), List.of());
    }

    /** The side that a character seems to have been made for. */
    public static StageSide likelySide(Document document, PlayableCharacter playable) {
        return document.format().findsFramesByPrefix()
                ? CharacterFromAtlas.likelySide(playable)
                : playable.engine().likelySide(playable.character());
    }

    /** The new character's file. */
    public Path file() {
        return target.file(mod, id);
    }

    public CharacterDef character() {
        return character;
    }

    /** The files that the conversion writes. */
    public List<Path> files() {
        return outputs.files();
    }

    public WritePlan plan() {
        return outputs;
    }

    /** The video memory of each image of the new character's sheets. */
    public Map<Path, Long> videoBytes() {
        return sheetImages.stream()
                .collect(Collectors.toMap(
                        FileCache::realPath,
                        image ->
                                ImageFile.ofNewFile(image, outputs.bytes(image)).memoryBytes(),
                        (first, again) -> first));
    }

    /** The name of the new character's health icon, if the source has no image for it. */
    public Optional<String> missingIcon() {
        return icon == null && character.fields().has(FieldRole.ICON)
                ? Optional.of(IconLoader.nameOf(character))
                : Optional.empty();
    }

    /** What the target cannot hold, in words. */
    public List<String> losses() {
        return losses.lines();
    }

    /** The files that exist and hold something else. */
    public List<Path> conflictingFiles() {
        return outputs.conflictingFiles();
    }

    private ConversionSource gather(Path from, Document document, PlayableCharacter playable, CharacterSheets sheets) {
        if (playable.engine().rules().isEmpty()) {
            throw new InputException(
                    ProblemCode.USAGE,
                    from,
                    "a " + document.format().title()
                            + " cannot be converted; choose a Psych, V-Slice, Codename or Pegbar character, or an atlas");
        }
        boolean copied = !sheets.atlasFiles().isEmpty()
                && sheets.atlasFiles().stream()
                        .allMatch(atlas -> atlas.document().format().findsFramesByPrefix());
        if (!sheets.complete()
                || sheets.pages().isEmpty()
                || (!copied && sheets.images().size() < sheets.pages().size())) {
            throw sheets.incompleteError(from);
        }
        outputs.protect(from);
        sheets.files().forEach(outputs::protect);
        icon = HealthIcon.find(from, document, playable.character(), sheets).orElse(null);
        ModScripts.of(from)
                .forEach(script -> losses.add("its scripts are left behind", String.valueOf(script.getFileName())));
        document.unknownPartNames().forEach(extra -> losses.add("scripts and other elements are left behind", extra));
        PlayableCharacter source = document.format().findsFramesByPrefix()
                ? CharacterFromAtlas.of(playable, playable.side())
                : document.format().isAtlas() ? CharacterFromAtlas.ofTags(playable) : playable;
        if (sheets.atlas().isComposed()) {
            boolean whole = sheets.atlasFiles().size() == 1
                    && (!target.format().has(FormatTrait.ONE_SPRITE_MAP)
                            || sheets.pages().size() == 1);
            ConversionLosses trial = new ConversionLosses();
            if (whole) convert(ConversionSource.withAnimateAtlas(source, sheets), new WritePlan(), trial);
            if (whole && !trial.has(ConversionLosses.OTHER_FRAMES)) {
                return ConversionSource.withAnimateAtlas(source, sheets);
            }
            losses.add("its parts cannot be played there as they are, so they are baked into finished frames", id);
            return bake(
                    new OpenFile(from, document, Map.of(playable.character().id(), sheets), null),
                    source,
                    PackRequest.of(PackOptions.DEFAULT, List::of),
                    Progress.NONE);
        }
        if (copied) return ConversionSource.withCopiedSheets(source, sheets, losses);
        if (sheets.atlas().frames().isEmpty()) {
            throw new InputException(ProblemCode.NO_FRAMES, from, "its sheets have no frames; export them again");
        }
        new OpenFile(from, document, Map.of(playable.character().id(), sheets), null)
                .reportUndrawnParts(playable.character(), losses);
        CharacterSheetPacker packed = CharacterSheetPacker.of(
                from,
                source,
                sheets,
                frame -> true,
                PackRequest.of(PackOptions.DEFAULT, List::of),
                (same, atlases) -> new PlayableCharacter(same, Atlas.combine(atlases)),
                losses,
                Progress.NONE);
        return ConversionSource.of(packed.playable.withSide(source.side()), packed.packing, id);
    }

    private ConversionSource bake(OpenFile from, PlayableCharacter source, PackRequest request, Progress progress) {
        CharacterSheets sheets = from.sheets(from.character(null));
        outputs.protect(from.path());
        sheets.files().forEach(outputs::protect);
        from.reportUndrawnParts(from.character(null), losses);
        LayerBake.addCredits(from, request.pages(), mod.resolve(id + ".png"), outputs, losses);
        return ConversionSource.withBakedSheets(from.path(), source, sheets, request, id, progress);
    }

    private CharacterDef convert(ConversionSource from, WritePlan files, ConversionLosses lost) {
        Document blank = Document.blank(target.format(), file());
        PlayableCharacter source = from.playable();
        if (from.sheets().isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_FRAMES,
                    FilePosition.of(source.character().name()),
                    "none of its animations has a frame; correct its problems first ('pegbar check' lists them on the command line)");
        }
        List<String> atlases = place(from.sheets(), files);
        CharacterDef carried = target.withSheetReferences(
                FieldMapper.of(source, blank.characters().get(0), lost), atlases, EngineLayout.pagesOfClips(source));
        Atlas pool = EngineLayout.combineSheets(
                blank.sheets(carried),
                atlases,
                from.sheets().stream().map(ConversionSource.Sheet::atlas).toList());
        CharacterDef placed = PlacementSolver.of(
                source,
                new PlayableCharacter(
                                pool.libraries().isEmpty() ? carried : FieldMapper.withAnimateLookups(source, carried),
                                pool)
                        .withSide(source.side()),
                lost);
        files.put(file(), blank.with(placed).bytes());
        return placed;
    }

    /** Adds the sheets to the plan, and returns the atlases' paths under {@code images}. */
    private List<String> place(List<ConversionSource.Sheet> sheets, WritePlan files) {
        Set<String> names = new LinkedHashSet<>();
        sheets.forEach(sheet -> names.add(FrameNames.uniqueName(sheet.name(), names)));
        Path images = mod.resolve("images");
        List<String> atlases = new ArrayList<>();
        for (String name : target.sheetNames(id, List.copyOf(names))) {
            ConversionSource.Sheet sheet = sheets.get(atlases.size());
            Document original = sheet.original();
            AtlasOutput usual = Formats.sheetOutput();
            // A sheet is written again in the usual format if the engine cannot use its own together with others.
            boolean rewritten = original == null
                    || (original.format() != usual.format() && names.size() > 1 && !target.canMixSheetFormats());
            Document copied = rewritten ? null : original;
            String atlas = name + (copied == null ? usual.fileEnding() : ((AtlasFormat) copied.format()).sheetEnding());
            atlases.add(atlas);
            sheet.images().forEach((ending, bytes) -> files.putLazy(images.resolve(name + ending), bytes));
            files.put(
                    images.resolve(atlas),
                    copied != null
                            ? copied.bytes()
                            : usual.write(sheet.atlas(), name.substring(name.lastIndexOf('/') + 1) + ".png")
                                    .getBytes(UTF_8));
        }
        return atlases;
    }
}
