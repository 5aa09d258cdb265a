package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.FormatAdapter;
import pegbar.io.pack.FrameBundle;
import pegbar.io.pack.OwnFormatPack;
import pegbar.io.pack.PackedPages;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.convert.SheetScaleCompensation;
import pegbar.model.draw.Filter;
import pegbar.model.geom.IntRect;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/** Packs each atlas of a group of characters onto itself, one at a time, and makes the characters follow. */
final class SheetGroupRepack {
    private final List<OpenFile> users;
    private final double scale;
    private final int maxSize;
    private final boolean dropUnused;
    private final WritePlan plan = new WritePlan();
    private final ConversionLosses losses = new ConversionLosses();
    private final Map<Path, Long> videoAfter = new HashMap<>();

    SheetGroupRepack(List<OpenFile> users, double scale, int maxSize, boolean dropUnused) {
        this.users = users;
        this.scale = scale;
        this.maxSize = maxSize;
        this.dropUnused = dropUnused;
    }

    /** Returns the plan. It fails with {@link ProblemCode#DOES_NOT_FIT} if an atlas would need more pages than it has. */
    PreparedWrite prepare(Progress progress) {
        Map<Path, CharacterSheets> atlases = new LinkedHashMap<>();
        for (OpenFile user : users) {
            CharacterSheets sheets = user.sheets(user.character(null));
            refuseUnsupported(user, sheets);
            plan.addSource(user.path(), user.document(), List.of(sheets));
            sheets.atlasFiles().forEach(atlas -> atlases.putIfAbsent(atlas.path(), only(atlas.path(), sheets)));
        }
        int done = 0;
        for (Map.Entry<Path, CharacterSheets> atlas : atlases.entrySet()) {
            pack(
                    atlas.getKey(),
                    atlas.getValue(),
                    progress.subRange(100 * done / atlases.size(), 100 * (done + 1) / atlases.size()));
            done++;
        }
        plan.setResampleScale(scale);
        if (scale != 1) compensateCharacters();
        return new PreparedWrite(plan, losses.lines(), PreparedWrite.videoBytes(users), videoAfter, null);
    }

    private void refuseUnsupported(OpenFile user, CharacterSheets sheets) {
        String reason = null;
        if (user.document().format().isAtlas()) {
            reason = "no character uses this atlas, so it was left as it is; pack it by itself";
        } else if (sheets.atlas().isComposed()) {
            reason =
                    "its frames are composed of parts, which cannot be packed in place; pack it into another folder, which makes finished frames";
        } else if (!sheets.gameAnimations().isEmpty()) {
            reason = "it shows the frames of " + sheets.files().get(0).getFileName()
                    + ", which cannot be packed in place; pack it to a new atlas";
        } else if (sheets.pages().stream().anyMatch(page -> page.atlas() == null)) {
            reason =
                    "its frames are cut straight from images, as in a grid, which cannot be packed in place; pack it to a new atlas";
        } else if (sheets.atlasFiles().stream()
                .map(CharacterSheets.AtlasFile::document)
                .anyMatch(atlas -> AtlasOutput.of(atlas).isEmpty()
                        || !atlas.linkedAtlases().isEmpty())) {
            reason = "its atlas cannot be rewritten in place; pack the character into another folder";
        }
        if (reason != null) throw new InputException(ProblemCode.USAGE, user.path(), reason);
    }

    /** The pages of one atlas, with the images that the character's game loads for them. */
    private static CharacterSheets only(Path atlas, CharacterSheets all) {
        int first = all.firstPage(atlas);
        int count = all.atlasFile(first).orElseThrow().document().pages().size();
        return CharacterSheets.of(
                all.pages().subList(first, first + count), true, List.of(atlas), List.of(), List.of());
    }

    private void pack(Path atlas, CharacterSheets sheets, Progress progress) {
        AtlasOutput format =
                AtlasOutput.of(sheets.atlasFiles().get(0).document()).orElseThrow();
        PackOptions options = new PackOptions(
                        maxSize, PackOptions.DEFAULT.padding(), 0, 0, false, false, true, true, scale)
                .restrictedTo(false, !format.format().has(FormatTrait.NO_TRIM));
        boolean smooth = users.stream()
                .anyMatch(user -> user.playable(user.character(null)).filter() == Filter.LINEAR);
        FrameBundle frames = FrameBundle.ofSheets(sheets, smooth, PackRequest.decoder(), progress.subRange(0, 30));
        OwnFormatPack own = new OwnFormatPack(
                sheets, frames, kept(sheets), FrameBundle.of(List.of(), List.of(), losses), format, false);
        if (own.pieces().isEmpty()) {
            throw new InputException(ProblemCode.NO_FRAMES, atlas, "it has no frames; export it again");
        }
        PackedPages packed = own.pack(
                FormatAdapter.trimAndScale(
                        own.pieces(), options, 0, FilePosition.of(atlas.toString()), progress.subRange(30, 55)),
                options,
                progress.subRange(55, 65));
        List<IntRect> pages = packed.packing().pages();
        if (pages.size() > sheets.pages().size()) {
            throw new InputException(
                    ProblemCode.DOES_NOT_FIT,
                    atlas,
                    "its frames would need " + pages.size() + " pages of " + maxSize + " x " + maxSize
                            + ", so it was left as it is; shrink it further");
        }
        own.descriptions(packed, scale, atlas).forEach(plan::put);
        List<Path> images = own.images(pages.size(), atlas);
        for (int page = 0; page < pages.size(); page++) {
            // The image is encoded now, so that the pixels of only one atlas are in memory at a time.
            plan.put(images.get(page), packed.png(page, progress.subRange(65, 100)));
            videoAfter.put(
                    FileCache.realPath(images.get(page)),
                    4L * pages.get(page).width() * pages.get(page).height());
        }
    }

    /** Which frames of an atlas stay, by their positions. */
    private IntPredicate kept(CharacterSheets sheets) {
        Set<Frame> used = dropUnused ? new AtlasDependents(users).usedFrames(sheets) : Set.of();
        if (used.isEmpty()) return place -> true;
        List<Frame> frames = sheets.atlas().frames();
        frames.stream()
                .filter(frame -> !used.contains(frame))
                .forEach(frame -> losses.add("these frames are left out, as nothing plays them", frame.name()));
        return place -> used.contains(frames.get(place));
    }

    /** Gives each character the scale and the offsets that keep its size and place on screen. */
    private void compensateCharacters() {
        Map<Path, Document> packed = new HashMap<>();
        for (OpenFile user : users) {
            CharacterDef character = user.character(null);
            CharacterSheets sheets = user.sheets(character);
            sheets.atlasFiles()
                    .forEach(atlas ->
                            packed.computeIfAbsent(atlas.path(), path -> Document.read(path, plan.bytes(path))));
            PlayableCharacter before = user.playableOnLikelySide(character);
            ConversionLosses own = new ConversionLosses();
            CharacterDef after = SheetScaleCompensation.of(
                    before, before.withAtlas(sheets.with(packed).atlas()), scale, own);
            own.lines().forEach(line -> losses.add(line, character.name()));
            plan.putUpdatedDependent(
                    user.path(), user.document(), user.document().with(after).bytes());
        }
    }
}
