package pegbar.io.format.animate;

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
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.Formats;
import pegbar.io.format.JsonNumberCheck;
import pegbar.io.format.JsonValues;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.AnimateLibrary;
import pegbar.model.atlas.Atlas;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Timeline;
import pegbar.model.image.Turn;
import pegbar.model.rig.AnimateSymbol;
import pegbar.model.rig.SpritePart;
import pegbar.model.rig.SymbolComposer;

/** The {@code Animation.json} of an Adobe Animate atlas, with its sprite maps and any split library. It is only ever read. */
final class AnimateFile extends AtlasFile {
    private static final String ENDING = ".json";
    private static final String LIBRARY = "LIBRARY";
    private static final String METADATA = "metadata.json";
    private static final int LISTED = 6;

    private final Map<Path, FileTime> companions;

    private AnimateFile(
            SniffedText file,
            Atlas atlas,
            List<PageRef> pages,
            List<Problem> problems,
            Map<Path, FileTime> companions) {
        super(Formats.get(AnimateFormat.class), file, atlas, pages, problems);
        this.companions = companions;
    }

    static Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return file.tree(TreeSyntax.JSON)
                .flatMap(tree -> AnimateSymbols.get(tree.root(), "AN", "ANIMATION")
                        .filter(main -> main.type() == TreeNode.Type.STRUCT)
                        .map(main -> read(file, tree.root(), main, near.get())));
    }

    private static ParsedFile read(SniffedText file, TreeNode root, TreeNode main, CompanionFiles near) {
        FilePosition place = FilePosition.of(file.source().name());
        List<String> beside = near.names("", 1);
        List<PageRef> pages = new ArrayList<>();
        Map<String, SpritePart> parts = new HashMap<>();
        List<Problem> problems = new ArrayList<>(JsonNumberCheck.of(root, file.source()::place));
        for (String map : beside.stream()
                .filter(name -> name.matches("spritemap\\d*\\.json"))
                .toList()) {
            TreeNode sprites = near.json(map);
            problems.addAll(JsonNumberCheck.of(sprites, at -> FilePosition.of(map)));
            sprites.get("ATLAS").stream()
                    .flatMap(atlas -> AnimateSymbols.list(atlas, "SPRITES").stream())
                    .flatMap(entry -> entry.get("SPRITE").stream())
                    .forEach(sprite -> parts.putIfAbsent(
                            JsonValues.text(sprite, "name"),
                            new SpritePart(
                                    pages.size(),
                                    JsonValues.rect(sprite).outer(),
                                    JsonValues.text(sprite, "rotated").equals("true") ? Turn.CLOCKWISE : Turn.NONE)));
            pages.add(new PageRef(map.replace(ENDING, ".png")));
        }
        if (pages.isEmpty()) {
            throw new InputException(
                    ProblemCode.MISSING_FILE,
                    place,
                    "there is no spritemap1.json beside it; copy the atlas's whole folder");
        }
        AnimateSymbols reader = new AnimateSymbols(parts);
        List<AnimateSymbol> all = new ArrayList<>();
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
        SymbolComposer symbols = new SymbolComposer(all);
        symbols.validate(Timeline.MAX_FRAMES).ifPresent(why -> {
            throw new InputException(
                    ProblemCode.BAD_TREE,
                    place,
                    why + ", so it cannot be played; correct it in Animate, and export it again");
        });
        TreeNode metadata = beside.contains(METADATA)
                ? near.json(METADATA)
                : AnimateSymbols.get(root, "MD", "metadata").orElse(root);
        Matrix3x2dc stage = AnimateSymbols.get(main, "STI", "StageInstance")
                .flatMap(instance -> AnimateSymbols.get(instance, "SI", "SYMBOL_Instance"))
                .map(AnimateSymbols::matrix)
                .orElseGet(Matrix3x2d::new);
        double rate = AnimateSymbols.number(metadata, 0, "FRT", "framerate");
        return new AnimateFile(
                new SniffedText(file.source(), near.folderName(), null, null),
                new AnimateLibrary(symbols, stage, rate > 0 ? rate : 24).atlas(),
                pages,
                Stream.concat(problems.stream(), problems(reader, symbols, place).stream())
                        .toList(),
                near.filesRead());
    }

    private static List<Problem> problems(AnimateSymbols reader, SymbolComposer symbols, FilePosition place) {
        List<Problem> problems = new ArrayList<>();
        reader.unsupportedEffects.forEach((effect, symbol) -> problems.add(Problem.warning(
                        ProblemCode.EFFECT_LEFT_OUT,
                        place,
                        effect + " is not drawn here (first in the symbol \"" + symbol
                                + "\"); check it in the game, or flatten it in Animate")
                .withValue(symbol)));
        List<String> missing = Stream.concat(
                        reader.missingSprites.stream(),
                        symbols.all().stream()
                                .flatMap(symbol -> symbol.tracks().stream())
                                .flatMap(track -> track.keys().stream())
                                .flatMap(key -> key.elements().stream())
                                .filter(element -> element.part() == null
                                        && symbols.find(element.name()).isEmpty())
                                .map(AnimateSymbol.Element::name))
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            problems.add(Problem.warning(
                            ProblemCode.MISSING_PART,
                            place,
                            "it uses sprites or symbols that it lacks, which draw nothing: "
                                    + String.join(", ", missing.subList(0, Math.min(LISTED, missing.size())))
                                    + (missing.size() > LISTED ? " and " + (missing.size() - LISTED) + " more" : "")
                                    + "; export the whole folder again")
                    .withValue(String.join(", ", missing.stream().sorted().toList())));
        }
        return problems;
    }

    @Override
    public int startOf(int id) {
        return 0;
    }

    @Override
    public Set<AtlasAbility> abilities() {
        return EnumSet.noneOf(AtlasAbility.class);
    }

    @Override
    public Map<Path, FileTime> companionFiles() {
        return companions;
    }

    @Override
    public String write(DocumentContent edited) {
        return requireUnchanged(edited, "an Animate atlas; change it in Animate");
    }
}
