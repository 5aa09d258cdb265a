package pegbar.io.ops;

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
import pegbar.io.format.AtlasText;
import pegbar.io.pack.AtlasFormat;
import pegbar.io.pack.Bundle;
import pegbar.io.pack.Tailor;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.check.Place;
import pegbar.model.convert.Losses;
import pegbar.model.draw.Filter;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.image.Turn;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.Packing;
import pegbar.model.pack.Piece;
import pegbar.model.work.Progress;

/** Packs a character's frames into new Sparrow sheets, and checks by its game's own rules that every clip finds them. */
final class Resheeting {
    private static final int DIGITS = 4;

    /** Makes a character name so many new sheets, and gives it the frames that its game will then load. */
    interface Loader {
        Figure load(CharacterDef character, List<Atlas> sheets);
    }

    final Packing packing;
    final List<Atlas> sheets;

    /** The character on the new sheets. */
    final Figure figure;

    /** Whether its frames and prefixes had to be given new names. */
    final boolean respelt;

    private Resheeting(Packing packing, CharacterDef character, Loader loader, boolean respelt) {
        this.packing = packing;
        this.respelt = respelt;
        Atlas all = new Atlas(packing.frames());
        sheets = IntStream.range(0, packing.pages().size())
                .mapToObj(page -> new Atlas(AtlasText.onPage(all, page).stream()
                        .map(frame -> frame.onPage(0))
                        .toList()))
                .toList();
        figure = loader.load(character, sheets);
    }

    /** Keeps the frames' names and order if that will do, and else gives each clip frames of its own. */
    static Resheeting of(
            Path file,
            Figure source,
            Sheets sheets,
            Predicate<Frame> kept,
            PackRequest request,
            Loader loader,
            Losses losses,
            Progress progress) {
        List<Frame> all = source.atlas().frames();
        Bundle bundle = Tailor.stripped(
                Bundle.ofSheets(sheets, false, request.pages(), progress.part(0, 40))
                        .only(place -> kept.test(all.get(place))),
                AtlasFormat.SPARROW,
                losses);
        List<Frame> frames = all.stream().filter(kept).toList();
        Map<Frame, Integer> places = new HashMap<>();
        frames.forEach(frame -> places.put(frame, places.size()));
        // Smoothing fades art out into the clear pixels round it, so a row of those stays.
        int margin = source.filter() == Filter.LINEAR ? 1 : 0;
        List<Piece> pieces = Tailor.sized(
                bundle.pieces(), request.options(), margin, Place.of(file.toString()), progress.part(40, 60));
        List<List<Integer>> wanted = source.character().clips().stream()
                .map(clip -> source.found(clip).stream()
                        .map(frame -> requireNonNull(places.get(frame)))
                        .toList())
                .toList();
        Resheeting plain = new Resheeting(
                new Packing(pieces, request.options(), Turn.CLOCKWISE, true, progress.part(60, 90)),
                source.character(),
                loader,
                false);
        if (plain.found().equals(wanted)) return plain;
        losses.add(
                "the game would find other frames under the old names, so frames and prefixes are named after the clips",
                source.character().name());
        return respelt(file, source.character(), pieces, wanted, request.options(), loader, progress.part(90, 100));
    }

    private static Resheeting respelt(
            Path file,
            CharacterDef character,
            List<Piece> pieces,
            List<List<Integer>> wanted,
            PackOptions options,
            Loader loader,
            Progress progress) {
        Set<Integer> played = wanted.stream().flatMap(List::stream).collect(Collectors.toSet());
        // The first frame stays first, since Flixel scales about its middle.
        List<Piece> spelt = IntStream.range(0, pieces.size())
                .filter(place -> !played.contains(place)
                        || (place == 0
                                && wanted.stream()
                                                .flatMap(List::stream)
                                                .findFirst()
                                                .orElse(0)
                                        != 0))
                .mapToObj(pieces::get)
                .collect(Collectors.toCollection(ArrayList::new));
        List<Piece> rest = new ArrayList<>(spelt);
        boolean led = !rest.isEmpty() && rest.get(0).equals(pieces.get(0));
        spelt.subList(led ? 1 : 0, spelt.size()).clear();
        Set<String> taken = rest.stream().map(Piece::name).collect(Collectors.toCollection(HashSet::new));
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
                    .forEach(i -> spelt.add(pieces.get(own.get(i)).named(stem + FrameNames.padded(i, digits))));
            taken.add(stem + "0");
            clips.add(new Clip(
                            clip.id(),
                            clip.fields()
                                    .offer(Role.TAG, Value.of(""))
                                    .put(clip.fields().spec(Role.PREFIX).orElseThrow(), Value.of(stem + "0")))
                    .with(Role.INDICES, Value.of(List.of())));
        }
        spelt.addAll(rest.subList(led ? 1 : 0, rest.size()));
        Resheeting result = new Resheeting(
                new Packing(spelt, options, Turn.CLOCKWISE, true, progress), character.withClips(clips), loader, true);
        if (result.found().equals(expected)) return result;
        throw new InputException(
                "does-not-fit",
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
        return figure.character().clips().stream()
                .map(clip -> figure.found(clip).stream().map(Frame::id).toList())
                .toList();
    }
}
