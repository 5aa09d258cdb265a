package pegbar.io.format.plist;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.model.image.Turn;

/** The atlases of cocos2d: XML property lists, in the formats 0 to 3. */
public final class PlistFormat extends AtlasFormat {

    public PlistFormat() {
        super("plist", "cocos2d plist atlas", List.of(".plist"), FormatTrait.USES_PIVOTS);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return PlistDict.root(file).flatMap(root -> PlistFile.read(this, file, root));
    }

    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return PlistDict.root(file).map(root -> {
            String kind = root.has("maxParticles") ? "a cocos2d particle effect" : "a property list without frames";
            return "this is " + kind + ", not an atlas; open the .plist file that lists the frames of an image";
        });
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return mayDescribeImage(text);
    }

    @Override
    public boolean mayDescribeImage(Supplier<String> text) {
        return text.get().contains(">frames<");
    }

    @Override
    public List<AtlasOutput> outputs() {
        return List.of(new AtlasOutput(
                this,
                "plist",
                "cocos2d plist",
                ".plist",
                Turn.CLOCKWISE,
                AtlasOutput.Paging.FILE_PER_PAGE,
                AtlasOutput.Animations.NUMBERED_NAMES,
                PlistWriter::write));
    }
}
