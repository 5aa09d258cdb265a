package pegbar.io.format.aseprite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import pegbar.io.aseprite.AsepriteLayer;
import pegbar.io.aseprite.AsepriteSheet;
import pegbar.io.aseprite.AsepriteSprite;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.Document;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.Formats;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/** Aseprite's own file, which is its own image. It is only ever read. */
final class AsepriteFile extends AtlasFile {
    private final List<String> layers;

    private AsepriteFile(SniffedText file, AsepriteSprite sprite, Atlas atlas, PageRef page, List<Problem> problems) {
        super(Formats.get(AsepriteFormat.class), file, atlas, List.of(page), problems);
        layers = sprite.layers().stream().map(AsepriteLayer::name).toList();
    }

    static ParsedFile read(Path path, byte[] bytes) {
        SniffedText file =
                new SniffedText(SourceText.binary(path.toString(), bytes), Document.baseNameOf(path), null, null);
        AsepriteSprite sprite = AsepriteSprite.read(path, bytes);
        AsepriteSheet sheet = new AsepriteSheet(sprite);
        FilePosition place = FilePosition.of(path.toString());
        List<Problem> problems = new ArrayList<>();
        sprite.layerWarnings()
                .forEach((layer, doubt) -> problems.add(Problem.warning(
                                ProblemCode.INEXACT_LAYER, place, doubt + "; to be exact, export a sheet from Aseprite")
                        .withValue(layer)));
        Atlas atlas = checkedRanges(sheet.atlas(file.baseName()), file.baseName(), tag -> place, problems);
        return new AsepriteFile(
                file,
                sprite,
                atlas,
                new PageRef(String.valueOf(path.getFileName()), sheet.width(), sheet.height(), false, null),
                problems);
    }

    @Override
    public int startOf(int id) {
        return 0;
    }

    @Override
    public Set<AtlasAbility> abilities() {
        return EnumSet.of(AtlasAbility.TRIM, AtlasAbility.DURATIONS);
    }

    @Override
    public boolean isPixelArt(Atlas frames) {
        return true;
    }

    @Override
    public List<String> layerNames() {
        return layers;
    }

    @Override
    public String write(DocumentContent edited) {
        return requireUnchanged(edited, "an Aseprite file; change it in Aseprite");
    }
}
