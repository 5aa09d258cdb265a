package pegbar.io.format;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Node;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Library;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.clip.Timeline;
import pegbar.model.image.Turn;
import pegbar.model.rig.Part;
import pegbar.model.rig.Symbol;
import pegbar.model.rig.Symbols;

/** The {@code Animation.json} of an Adobe Animate atlas, with its sprite maps and any split library. It is only ever read. */
final class AnimateFile extends AtlasFile {
    private static final String ENDING = ".json";
    private static final String LIBRARY = "LIBRARY";
    private static final String METADATA = "metadata.json";
    private static final int LISTED = 6;

    private final Map<Path, FileTime> companions;

    private AnimateFile(
            Sniffed file, Atlas atlas, List<PageRef> pages, List<Problem> problems, Map<Path, FileTime> companions) {
        super(file, atlas, pages, problems);
        this.companions = companions;
    }

    static Optional<Reading> read(Sniffed file, Supplier<Neighbours> near) {
        return file.tree(Dialect.JSON)
                .flatMap(tree -> AnimateSymbols.get(tree.root(), "AN", "ANIMATION")
                        .filter(main -> main.type() == Node.Type.STRUCT)
                        .map(main -> read(file, tree.root(), main, near.get())));
    }

    private static Reading read(Sniffed file, Node root, Node main, Neighbours near) {
        Place place = Place.of(file.source().name());
        List<String> beside = near.names("", 1);
        List<PageRef> pages = new ArrayList<>();
        Map<String, Part> parts = new HashMap<>();
        List<Problem> problems = new ArrayList<>(NumberCheck.of(root, file.source()::place));
        for (String map : beside.stream()
                .filter(name -> name.matches("spritemap\\d*\\.json"))
                .toList()) {
            Node sprites = near.json(map);
            problems.addAll(NumberCheck.of(sprites, at -> Place.of(map)));
            sprites.get("ATLAS").stream()
                    .flatMap(atlas -> AnimateSymbols.list(atlas, "SPRITES").stream())
                    .flatMap(entry -> entry.get("SPRITE").stream())
                    .forEach(sprite -> parts.putIfAbsent(
                            JsonFrames.text(sprite, "name"),
                            new Part(
                                    pages.size(),
                                    JsonFrames.rect(sprite).outer(),
                                    JsonFrames.text(sprite, "rotated").equals("true") ? Turn.CLOCKWISE : Turn.NONE)));
            pages.add(new PageRef(map.replace(ENDING, ".png")));
        }
        if (pages.isEmpty()) {
            throw new InputException(
                    Problem.MISSING_FILE,
                    place,
                    "there is no spritemap1.json beside it; copy the atlas's whole folder");
        }
        AnimateSymbols reader = new AnimateSymbols(parts);
        List<Symbol> all = new ArrayList<>();
        Stream.concat(
                        Stream.of(main),
                        AnimateSymbols.get(root, "SD", "SYMBOL_DICTIONARY").stream()
                                .flatMap(dictionary -> AnimateSymbols.list(dictionary, "S", "Symbols").stream()))
                .forEach(symbol -> all.add(reader.symbol(
                        AnimateSymbols.text(symbol, "SN", "SYMBOL_name"),
                        AnimateSymbols.get(symbol, "TL", "TIMELINE").orElse(symbol))));
        for (String name : beside.contains(METADATA) ? near.names(LIBRARY, Limits.NESTING) : List.<String>of()) {
            if (name.endsWith(ENDING)) {
                all.add(reader.symbol(
                        name.substring(0, name.length() - ENDING.length()), near.json(LIBRARY + "/" + name)));
            }
        }
        Symbols symbols = new Symbols(all);
        symbols.objection(Timeline.MAX_FRAMES).ifPresent(why -> {
            throw new InputException(
                    "bad-tree", place, why + ", so it cannot be played; correct it in Animate, and export it again");
        });
        Node metadata = beside.contains(METADATA)
                ? near.json(METADATA)
                : AnimateSymbols.get(root, "MD", "metadata").orElse(root);
        Matrix3x2dc stage = AnimateSymbols.get(main, "STI", "StageInstance")
                .flatMap(instance -> AnimateSymbols.get(instance, "SI", "SYMBOL_Instance"))
                .map(AnimateSymbols::matrix)
                .orElseGet(Matrix3x2d::new);
        double rate = AnimateSymbols.number(metadata, 0, "FRT", "framerate");
        return new AnimateFile(
                new Sniffed(file.source(), near.folderName(), null, null),
                new Library(symbols, stage, rate > 0 ? rate : 24).atlas(),
                pages,
                Stream.concat(problems.stream(), problems(reader, symbols, place).stream())
                        .toList(),
                near.used());
    }

    private static List<Problem> problems(AnimateSymbols reader, Symbols symbols, Place place) {
        List<Problem> problems = new ArrayList<>();
        reader.leftOut.forEach((effect, symbol) -> problems.add(Problem.warning(
                "effect-left-out",
                place,
                effect + " is not drawn here (first in the symbol \"" + symbol
                        + "\"); check it in the game, or flatten it in Animate")));
        List<String> missing = Stream.concat(
                        reader.missingSprites.stream(),
                        symbols.all().stream()
                                .flatMap(symbol -> symbol.tracks().stream())
                                .flatMap(track -> track.keys().stream())
                                .flatMap(key -> key.elements().stream())
                                .filter(element -> element.part() == null
                                        && symbols.find(element.name()).isEmpty())
                                .map(Symbol.Element::name))
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            problems.add(Problem.warning(
                    "missing-part",
                    place,
                    "it uses sprites or symbols that it lacks, which draw nothing: "
                            + String.join(", ", missing.subList(0, Math.min(LISTED, missing.size())))
                            + (missing.size() > LISTED ? " and " + (missing.size() - LISTED) + " more" : "")
                            + "; export the whole folder again"));
        }
        return problems;
    }

    @Override
    int startOf(int id) {
        return 0;
    }

    @Override
    Set<Ability> abilities() {
        return EnumSet.noneOf(Ability.class);
    }

    @Override
    public Map<Path, FileTime> companions() {
        return companions;
    }

    @Override
    public String write(Content edited) {
        return unchanged(edited, "an Animate atlas; change it in Animate");
    }
}
