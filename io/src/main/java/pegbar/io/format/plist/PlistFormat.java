package pegbar.io.format.plist;

import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.InputException;
import java.util.List;
import java.util.Optional;
import pegbar.io.format.ParsedFile;
import java.nio.file.Path;
import pegbar.model.check.ProblemCode;
import pegbar.io.format.SniffedText;
import java.util.function.Supplier;
import pegbar.model.image.Turn;
import static java.nio.charset.StandardCharsets.UTF_8;

/** The atlases of cocos2d: XML property lists, in the formats 0 to 3. */
public final class PlistFormat extends AtlasFormat {
    private static final String BINARY_START = "bplist0";

    public PlistFormat() {
        super("plist", "cocos2d plist atlas", List.of(".plist"), FormatTrait.USES_PIVOTS);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return PlistDict.root(file).flatMap(root -> PlistFile.read(this, file, root));
    }

    @Override
    public Optional<ParsedFile> readBinary(Path file, byte[] bytes) {
        if (new String(bytes, 0, Math.min(bytes.length, BINARY_START.length()), UTF_8).equals(BINARY_START)) {
            throw new InputException(
                    ProblemCode.UNKNOWN_FORMAT,
                    file,
                    "this is a binary property list, which Pegbar does not read; save it as XML, for example with"
                            + " \"plutil -convert xml1\"");
        }
        return Optional.empty();
    }

    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        return PlistDict.root(file).map(root -> {
            if (root.has("animations")) {
                return "this is a cocos2d list of animations, which Pegbar does not read; open the atlas that has its frames";
            }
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
