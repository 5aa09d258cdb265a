package pegbar.io.format.animate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.TreeSyntax;

/** The texture atlas of Adobe Animate: a folder with an {@code Animation.json} and sprite maps. Pegbar only reads it. */
public final class AnimateFormat extends AtlasFormat {
    private static final String MAIN_FILE = SheetRef.ANIMATE_SUFFIX.substring(1);

    public AnimateFormat() {
        super("animate", "Adobe Animate atlas", List.of(".json"), FormatTrait.COMPOSED_FRAMES);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return AnimateFile.read(file, near);
    }

    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return file.tree(TreeSyntax.JSON)
                .filter(tree -> tree.root().has("L") || tree.root().has("ATLAS"))
                .map(tree -> "this is part of an Adobe Animate atlas, whose Animation.json is the file to open");
    }

    /** The atlas is also known by its folder, its sprite maps and their images. */
    @Override
    public Optional<Path> mainFile(Path path) {
        if (Files.isDirectory(path)) return Optional.of(path.resolve(MAIN_FILE));
        return String.valueOf(path.getFileName()).matches("spritemap\\d*\\.(json|png)")
                ? Optional.of(path.resolveSibling(MAIN_FILE))
                : Optional.empty();
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return MAIN_FILE.equalsIgnoreCase(String.valueOf(file.getFileName()));
    }

    @Override
    public boolean mayDescribeImage(Supplier<String> text) {
        return false;
    }

    @Override
    public String sheetEnding() {
        return SheetRef.ANIMATE_SUFFIX;
    }

    @Override
    public String firstImageEnding() {
        return "/spritemap1.png";
    }
}
