package pegbar.io.ops.convert;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.Formats;
import pegbar.io.format.PackedAtlas;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.FormatAdapter;
import pegbar.io.pack.FrameBundle;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.work.Progress;

/** Packs a character's frames into new Sparrow sheets, and checks by its game's own rules that every clip finds them. */
final class CharacterSheetPacker {
    private static final int DIGITS = 4;

    /** Makes a character name so many new sheets, and gives it the frames that its game will then load. */
    interface Loader {
        PlayableCharacter load(CharacterDef character, List<Atlas> sheets);
    }

    final PackedLayout packing;
    final List<Atlas> sheets;

    /** The character on the new sheets. */
    final PlayableCharacter playable;

    /** Whether its frames and prefixes had to be given new names. */
    final boolean hasRenamedFrames;

    private CharacterSheetPacker(
            PackedLayout packing, CharacterDef character, Loader loader, boolean hasRenamedFrames) {
        this.packing = packing;
        this.hasRenamedFrames = hasRenamedFrames;
        Atlas all = new Atlas(packing.frames());
        sheets = IntStream.range(0, packing.pages().size())
                .mapToObj(page -> new Atlas(PackedAtlas.onPage(all, page).stream()
                        .map(frame -> frame.withPage(0))
                        .toList()))
                .toList();
        playable = loader.load(character, sheets);
    }

    /** Keeps the frames' names and order if that will do, and else gives each clip frames of its own. */
    static CharacterSheetPacker of(
            Path file,
            PlayableCharacter source,
            CharacterSheets sheets,
            Predicate<Frame> kept,
            PackRequest request,
            Loader loader,
            ConversionLosses losses,
            Progress progress) {
        List<Frame> all = source.atlas().frames();
        FrameBundle bundle = FormatAdapter.removeUnsupportedFields(
                FrameBundle.ofSheets(sheets, false, request.pages(), progress.subRange(0, 40))
                        .withOnlyPieces(place -> kept.test(all.get(place))),
                Formats.sheetOutput(),
                losses);
        List<Frame> frames = all.stream().filter(kept).toList();
        Map<Frame, Integer> places = new HashMap<>();
        frames.forEach(frame -> places.put(frame, places.size()));
        // Smoothing fades art out into the clear pixels round it, so a row of those stays.
        int margin = source.filter() == Filter.LINEAR ? 1 : 0;
        List<FrameImage> pieces = FormatAdapter.trimAndScale(
                bundle.images(),
                request.options(),
                margin,
                FilePosition.of(file.toString()),
                progress.subRange(40, 60));
        List<List<Integer>> wanted = source.character().clips().stream()
                .map(clip -> source.matchedFrames(clip).stream()
                        .map(frame -> requireNonNull(places.get(frame)))
                        .toList())
                .toList();
        CharacterSheetPacker plain = new CharacterSheetPacker(
                new PackedLayout(pieces, request.options(), Turn.CLOCKWISE, true, progress.subRange(60, 90)),
                source.character(),
                loader,
                false);
        if (plain.found().equals(wanted)) return plain;
        losses.add(
                "the game would find other frames under the old names, so frames and prefixes are named after the animations",
                source.character().name());
        return hasRenamedFrames(
                file, source.character(), pieces, wanted, request.options(), loader, progress.subRange(90, 100));
    }

    private static CharacterSheetPacker hasRenamedFrames(
            Path file,
            CharacterDef character,
            List<FrameImage> pieces,
            List<List<Integer>> wanted,
            PackOptions options,
            Loader loader,
            Progress progress) {
        Set<Integer> played = wanted.stream().flatMap(List::stream).collect(Collectors.toSet());
        // The first frame stays first, since Flixel scales about its middle.
        List<FrameImage> spelt = IntStream.range(0, pieces.size())
                .filter(place -> !played.contains(place)
                        || (place == 0
                                && wanted.stream()
                                                .flatMap(List::stream)
                                                .findFirst()
                                                .orElse(0)
                                        != 0))
                .mapToObj(pieces::get)
                .collect(Collectors.toCollection(ArrayList::new));
        List<FrameImage> rest = new ArrayList<>(spelt);
        boolean led = !rest.isEmpty() && rest.get(0).equals(pieces.get(0));
        spelt.subList(led ? 1 : 0, spelt.size()).clear();
        Set<String> taken = rest.stream().map(FrameImage::name).collect(Collectors.toCollection(HashSet::new));
        List<Clip> clips = new ArrayList<>();
        List<List<Integer>> expected = new ArrayList<>();
        for (Clip clip : character.clips()) {
            List<Integer> own = wanted.get(clips.size());
            int digits = Math.max(DIGITS, Integer.toString(own.size()).length() + 1);
            String stem = freeStem(clip.name(), taken);
            expected.add(IntStream.range(spelt.size(), spelt.size() + own.size())
                    .boxed()
                    .toList());
            IntStream.range(0, own.size())
                    .forEach(i -> spelt.add(pieces.get(own.get(i)).withName(stem + FrameNames.padded(i, digits))));
            taken.add(stem + "0");
            clips.add(new Clip(
                            clip.id(),
                            clip.fields()
                                    .withIfSupported(FieldRole.TAG, FieldValue.of(""))
                                    .put(clip.fields().spec(FieldRole.PREFIX).orElseThrow(), FieldValue.of(stem + "0")))
                    .with(FieldRole.INDICES, FieldValue.of(List.of())));
        }
        spelt.addAll(rest.subList(led ? 1 : 0, rest.size()));
        CharacterSheetPacker result = new CharacterSheetPacker(
                new PackedLayout(spelt, options, Turn.CLOCKWISE, true, progress),
                character.withClips(clips),
                loader,
                true);
        if (result.found().equals(expected)) return result;
        throw new InputException(
                ProblemCode.DOES_NOT_FIT,
                file,
                "its game cannot load the " + result.sheets.size()
                        + " sheets that these frames need, so nothing was written; raise the size limit, or lower the scale");
    }

    /** A stem that, with a 0 after it, starts no other name and is started by no other prefix. */
    private static String freeStem(String name, Set<String> taken) {
        for (int n = 1; ; n++) {
            String stem = FrameNames.stem(n == 1 ? name : n + " " + name);
            if (taken.stream()
                    .noneMatch(
                            other -> other.startsWith(stem + "0") || (other.endsWith("0") && stem.startsWith(other)))) {
                return stem;
            }
        }
    }

    private List<List<Integer>> found() {
        return playable.character().clips().stream()
                .map(clip ->
                        playable.matchedFrames(clip).stream().map(Frame::id).toList())
                .toList();
    }
}
