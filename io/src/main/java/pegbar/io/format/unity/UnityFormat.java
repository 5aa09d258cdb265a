package pegbar.io.format.unity;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import pegbar.io.Limits;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;

/** Unity's {@code .anim} clips, and the {@code .meta} files that say how an image is sliced. Both are only read. */
public final class UnityFormat extends CharacterFormat {
    private static final Pattern META_START = Pattern.compile("\\s*+(?:---\\s*+)?fileFormatVersion:");
    private static final String ASSET_START = "%YAML";
    private static final Pattern SPRITE_MODE = Pattern.compile("spriteMode:\\h*['\"]?[123]");
    private static final Pattern SLICED = Pattern.compile("spriteMode:\\h*['\"]?2");
    private static final Pattern SPRITE_CURVE = Pattern.compile("attribute:\\h*m_Sprite\\b");

    public UnityFormat() {
        super(
                "unity",
                "Unity sprite animation",
                List.of(".anim", ".png.meta", ".jpg.meta", ".jpeg.meta", ".tga.meta", ".gif.meta", ".bmp.meta"),
                FormatTrait.IMAGES_BY_ID);
    }

    @Override
    public boolean hasOwnSyntax(SourceText source) {
        return isMeta(source) || isAsset(source);
    }

    private static boolean isMeta(SourceText source) {
        return META_START.matcher(source.text()).lookingAt();
    }

    private static boolean isAsset(SourceText source) {
        return source.text().stripLeading().startsWith(ASSET_START)
                && source.text().contains("unity3d.com");
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        SourceText source = file.source();
        if (isMeta(source) && SPRITE_MODE.matcher(source.text()).find()) {
            return Optional.of(UnityFile.ofSheet(file, near.get()));
        }
        boolean clip = isAsset(source)
                && source.text().contains("AnimationClip:")
                && SPRITE_CURVE.matcher(source.text()).find();
        return clip ? Optional.of(UnityFile.ofClip(file, near.get())) : Optional.empty();
    }

    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        if (!hasOwnSyntax(file.source())) return Optional.empty();
        String kind = isMeta(file.source())
                ? "Unity's import settings for a file that is not a sprite"
                : file.source().text().contains("AnimationClip:")
                        ? "a Unity animation that changes no sprite"
                        : "a Unity asset of a kind that Pegbar does not read";
        return Optional.of("this is " + kind + "; open a sprite's .anim file, or the .meta file of a sliced image");
    }

    /** A project has a {@code .meta} file for every image, so a search takes only those that are sliced. */
    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return SLICED.matcher(text.get()).find()
                || SPRITE_CURVE.matcher(text.get()).find();
    }

    @Override
    public String blankText() {
        return """
                %YAML 1.1
                %TAG !u! tag:unity3d.com,2011:
                --- !u!74 &7400000
                AnimationClip:
                  m_PPtrCurves:
                  - curve: []
                    attribute: m_Sprite
                """;
    }

    @Override
    public List<String> sidecarEndings() {
        return List.of(UnityProject.META);
    }

    /** Unity's files name each other by guids, so a move never changes their text. */
    @Override
    public Optional<byte[]> followMoves(Path file, Map<Path, Path> moves) {
        return Optional.of(Limits.read(file, Limits.TEXT_BYTES));
    }
}
