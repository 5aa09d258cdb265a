package pegbar.io.format.plist;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.Limits;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;

/** The property lists that cocos2d's AnimationCache loads. All the animations of a file make one character. */
public final class PlistAnimsFormat extends CharacterFormat {
    public PlistAnimsFormat() {
        super("plist-anims", "cocos2d animations", List.of(".plist"));
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return PlistDict.root(file)
                .filter(root -> root.dict(PlistAnimsFile.ANIMATIONS).isPresent())
                .map(root -> new PlistAnimsFile(root, file.baseName(), near.get()));
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return text.get().contains(">animations<");
    }

    /** The text never changes. A move after which the file would not find its atlases is refused. */
    @Override
    public Optional<byte[]> followMoves(Path file, Map<Path, Path> moves) {
        byte[] bytes = Limits.read(file, Limits.TEXT_BYTES);
        return Optional.of(bytes)
                .filter(any -> isWorthParsing(
                        file, () -> SourceText.decode(file.toString(), bytes).text()));
    }

    @Override
    public String blankText() {
        return "<plist version=\"1.0\">\n<dict>\n\t<key>animations</key>\n\t<dict/>\n</dict>\n</plist>\n";
    }

    @Override
    public boolean goesWith(AtlasOutput output) {
        return output.id().equals("plist");
    }
}
