package pegbar.io.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.AtlasText;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.SheetRef;
import pegbar.io.pack.AtlasFormat;
import pegbar.io.pack.Bundle;
import pegbar.io.pack.LooseImages;
import pegbar.io.pack.Tailor;
import pegbar.io.workspace.Sheets;
import pegbar.io.write.Outputs;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.check.Place;
import pegbar.model.convert.Carry;
import pegbar.model.convert.Casting;
import pegbar.model.convert.Losses;
import pegbar.model.convert.Registration;
import pegbar.model.image.Turn;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.Packing;
import pegbar.model.work.Progress;

/** A character and its sheets in another engine's layout. It is worked out whole before anything is written. */
public final class Conversion {
    private final Losses losses = new Losses();
    private final Outputs outputs = new Outputs();
    private final Target target;
    private final String id;
    private final Path mod;
    private final CharacterDef character;
    private final Cast cast;

    private Conversion(Path from, Target target, String id, Path mod, Function<Conversion, Cast> gather) {
        if (id.isBlank() || id.startsWith(".") || id.chars().anyMatch(c -> c < ' ' || "/\\:*?\"<>|".indexOf(c) >= 0)) {
            throw new InputException(
                    "usage", from, "\"" + id + "\" cannot be the name of a file; use letters, digits and hyphens");
        }
        this.target = target;
        this.id = id;
        this.mod = mod;
        cast = gather.apply(this);
        character = convert(cast, outputs, losses);
    }

    /**
     * Plans a conversion. A bare atlas becomes a new character, with proposed names. Sheets that Flixel games do not
     * read are packed as Sparrow, and so are layers, and an Animate atlas that the target would play otherwise.
     *
     * @param from the file that the figure comes from
     * @param id the new character's name
     * @throws InputException if the character cannot be converted
     */
    public Conversion(Path from, Document document, Figure figure, Sheets sheets, Target target, String id, Path mod) {
        this(from, target, id, mod, own -> own.gather(from, document, figure, sheets));
        outputs.passOverEqualFiles();
    }

    /** Plans a new character of a folder of images, whose subfolders become its clips. A null side is guessed. */
    public static PackPlan ofImages(
            Path folder,
            PackRequest request,
            @Nullable Side side,
            Target target,
            String id,
            Path mod,
            Progress progress) {
        request.check(folder);
        LooseImages images = new LooseImages(List.of(folder), image -> false);
        Losses named = new Losses();
        images.nameUnused(named);
        Bundle bundle =
                Tailor.fitted(PackJob.read(images, request, true, progress.part(0, 50)), AtlasFormat.SPARROW, named);
        Packing packing = new Packing(
                Tailor.sized(bundle.pieces(), request.options(), 0, Place.of(folder.toString()), progress.part(50, 60)),
                request.options(),
                Turn.CLOCKWISE,
                true,
                progress.part(60, 100));
        Atlas atlas = new Atlas(packing.frames());
        Conversion made = new Conversion(folder, target, id, mod, own -> {
            Figure bare = new Figure(
                    Document.read(
                                    Path.of(id + ".xml"),
                                    AtlasText.sparrow(atlas, "").getBytes(UTF_8))
                            .characters()
                            .get(0),
                    atlas);
            images.files().forEach(own.outputs::protect);
            return Cast.of(Casting.of(bare, side == null ? Casting.likelySide(bare) : side), packing, id);
        });
        return new PackPlan(
                made.file(),
                made.outputs,
                packing,
                Stream.concat(named.lines().stream(), made.losses().stream()).toList(),
                List.of());
    }

    /** Plans a composed character on sheets of finished frames. */
    static PackPlan baked(OpenFile file, PackRequest request, Target target, Path mod, Progress progress) {
        CharacterDef from = file.character(null);
        Conversion made = new Conversion(
                file.path(),
                target,
                from.fileName(),
                mod,
                own -> own.bake(file, file.likelyFigure(from), request, progress));
        return new PackPlan(made.file(), made.outputs, requireNonNull(made.cast.packing()), made.losses(), List.of());
    }

    /** The side that a figure seems to have been made for. */
    public static Side likelySide(Document document, Figure figure) {
        return document.format().isFlixels()
                ? Casting.likelySide(figure)
                : figure.engine().likelySide(figure.character());
    }

    /** The new character's file. */
    public Path file() {
        return target.file(mod, id);
    }

    public CharacterDef character() {
        return character;
    }

    /** Everything that it consists of. */
    public List<Path> files() {
        return outputs.files();
    }

    public Outputs plan() {
        return outputs;
    }

    /** What the target cannot hold, in words. */
    public List<String> losses() {
        return losses.lines();
    }

    /** The files that exist and hold something else. */
    public List<Path> clashes() {
        return outputs.clashes();
    }

    /** Writes all the files or none. One that already has the right bytes is left alone. */
    public void write(boolean replace) {
        outputs.write(replace, Progress.NONE);
    }

    private Cast gather(Path from, Document document, Figure figure, Sheets sheets) {
        if (figure.engine().rules().isEmpty()) {
            throw new InputException(
                    "usage",
                    from,
                    "a " + document.format().title()
                            + " cannot be converted; choose a Psych, V-Slice, Codename or Pegbar character, or an atlas");
        }
        boolean copied = sheets.atlasFiles().stream()
                .allMatch(atlas -> atlas.document().format().isFlixels());
        if (!sheets.complete()
                || sheets.pages().isEmpty()
                || (!copied && sheets.images().size() < sheets.pages().size())) {
            throw sheets.whyNotWhole(from);
        }
        outputs.protect(from);
        sheets.files().forEach(outputs::protect);
        document.extras().forEach(extra -> losses.add("scripts and other elements are left behind", extra));
        Figure source = document.format().isFlixels()
                ? Casting.of(figure, figure.side())
                : document.format().isAtlas() ? Casting.ofTags(figure) : figure;
        if (sheets.atlas().isComposed()) {
            boolean whole = sheets.atlasFiles().size() == 1
                    && (target != Target.PSYCH || sheets.pages().size() == 1);
            Losses trial = new Losses();
            if (whole) convert(Cast.animated(source, sheets), new Outputs(), trial);
            if (whole && !trial.has(Losses.OTHER_FRAMES)) return Cast.animated(source, sheets);
            losses.add("its parts cannot be played there as they are, so they are baked into finished frames", id);
            return bake(
                    new OpenFile(from, document, Map.of(figure.character().id(), sheets), null),
                    source,
                    PackRequest.of(PackOptions.USUAL, List::of),
                    Progress.NONE);
        }
        if (copied) return Cast.copied(source, sheets, losses);
        if (sheets.atlas().frames().isEmpty()) {
            throw new InputException("no-frames", from, "its sheets have no frames; export them again");
        }
        new OpenFile(from, document, Map.of(figure.character().id(), sheets), null)
                .nameUndrawnParts(figure.character(), losses);
        Resheeting packed = Resheeting.of(
                from,
                source,
                sheets,
                frame -> true,
                PackRequest.of(PackOptions.USUAL, List::of),
                (same, atlases) -> new Figure(same, Atlas.pool(atlases)),
                losses,
                Progress.NONE);
        return Cast.of(packed.figure.on(source.side()), packed.packing, id);
    }

    private Cast bake(OpenFile from, Figure source, PackRequest request, Progress progress) {
        Sheets sheets = from.sheets(from.character(null));
        outputs.protect(from.path());
        sheets.files().forEach(outputs::protect);
        from.nameUndrawnParts(from.character(null), losses);
        LayerBake.addCredits(from, request.pages(), mod.resolve(id + ".png"), outputs, losses);
        return Cast.baked(from.path(), source, sheets, request, id, progress);
    }

    private CharacterDef convert(Cast from, Outputs files, Losses lost) {
        Document blank = Document.blank(target.format, file());
        Figure source = from.figure();
        if (from.sheets().isEmpty()) {
            throw new InputException(
                    "no-frames",
                    Place.of(source.character().name()),
                    "none of its clips has a frame; correct what 'pegbar check' lists");
        }
        List<String> atlases = place(from.sheets(), files);
        CharacterDef carried =
                target.naming(Carry.of(source, blank.characters().get(0), lost), atlases, Target.pagesOfClips(source));
        Atlas pool = Target.pool(
                blank.sheets(carried),
                atlases,
                from.sheets().stream().map(Cast.Sheet::atlas).toList());
        CharacterDef placed = Registration.of(
                source,
                new Figure(pool.libraries().isEmpty() ? carried : Carry.lookups(source, carried), pool)
                        .on(source.side()),
                lost);
        files.put(file(), blank.with(placed).bytes());
        return placed;
    }

    /** Gives the atlases' paths under {@code images}. */
    private List<String> place(List<Cast.Sheet> sheets, Outputs files) {
        Set<String> names = new LinkedHashSet<>();
        sheets.forEach(sheet -> names.add(FrameNames.free(sheet.name(), names)));
        Path images = mod.resolve("images");
        List<String> atlases = new ArrayList<>();
        for (String name : target.sheetNames(id, List.copyOf(names))) {
            Cast.Sheet sheet = sheets.get(atlases.size());
            Document original = sheet.original();
            Document copied = original != null
                            && original.format() == Format.PACKER
                            && names.size() > 1
                            && !target.poolsPackerText()
                    ? null
                    : original;
            String atlas = name
                    + (copied == null || copied.format() == Format.SPARROW
                            ? ".xml"
                            : copied.format() == Format.PACKER ? ".txt" : SheetRef.ANIMATE);
            atlases.add(atlas);
            sheet.images().forEach((ending, bytes) -> files.putLater(images.resolve(name + ending), bytes));
            files.put(
                    images.resolve(atlas),
                    copied != null
                            ? copied.bytes()
                            : AtlasText.sparrow(sheet.atlas(), name.substring(name.lastIndexOf('/') + 1) + ".png")
                                    .getBytes(UTF_8));
        }
        return atlases;
    }
}
