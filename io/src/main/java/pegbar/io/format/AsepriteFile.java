package pegbar.io.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import pegbar.io.aseprite.AsepriteSheet;
import pegbar.io.aseprite.AsepriteSprite;
import pegbar.io.aseprite.Layer;
import pegbar.io.syntax.Source;
import pegbar.model.atlas.Atlas;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;

/** Aseprite's own file, which is its own image. It is only ever read. */
final class AsepriteFile extends AtlasFile {
    private final List<String> layers;

    private AsepriteFile(Sniffed file, AsepriteSprite sprite, Atlas atlas, PageRef page, List<Problem> problems) {
        super(file, atlas, List.of(page), problems);
        layers = sprite.layers().stream().map(Layer::name).toList();
    }

    static Reading read(Path path, byte[] bytes) {
        Sniffed file = new Sniffed(Source.binary(path.toString(), bytes), Document.stemOf(path), null, null);
        AsepriteSprite sprite = AsepriteSprite.read(path, bytes);
        AsepriteSheet sheet = new AsepriteSheet(sprite);
        Place place = Place.of(path.toString());
        List<Problem> problems = new ArrayList<>();
        sprite.doubts()
                .forEach(doubt -> problems.add(Problem.warning(
                        "inexact-layer", place, doubt + "; to be exact, export a sheet from Aseprite")));
        Atlas atlas = checkedRanges(sheet.atlas(file.stem()), file.stem(), tag -> place, problems);
        return new AsepriteFile(
                file,
                sprite,
                atlas,
                new PageRef(String.valueOf(path.getFileName()), sheet.width(), sheet.height(), false, null),
                problems);
    }

    @Override
    int startOf(int id) {
        return 0;
    }

    @Override
    Set<Ability> abilities() {
        return EnumSet.of(Ability.TRIM, Ability.DURATIONS);
    }

    @Override
    boolean isPixelArt() {
        return true;
    }

    @Override
    public List<String> layers() {
        return layers;
    }

    @Override
    public String write(Content edited) {
        return unchanged(edited, "an Aseprite file; change it in Aseprite");
    }
}
