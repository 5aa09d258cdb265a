package pegbar.io.format.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.GameplayScene;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.model.image.Turn;

/** The scenes and resources of Godot that hold animated sprites. Each animated node is a character. */
public final class GodotFormat extends CharacterFormat {
    public GodotFormat() {
        super(
                "godot",
                "Godot scene or SpriteFrames",
                List.of(".tres", ".tscn"),
                FormatTrait.ONE_BOX,
                FormatTrait.SEVERAL_CHARACTERS);
    }

    @Override
    public boolean hasOwnSyntax(SourceText source) {
        return GodotText.isSceneOrResource(source);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return hasOwnSyntax(file.source())
                ? GodotFile.read(file.source(), near.get()).map(ParsedFile.class::cast)
                : Optional.empty();
    }

    @Override
    public Optional<String> explainLookAlike(SniffedText file) {
        if (!hasOwnSyntax(file.source())) return Optional.empty();
        String type = new GodotText(file.source()).header().attribute("type").text();
        return Optional.of(
                type.isEmpty()
                        ? "this is a Godot scene with no animated sprite of its own; open a scene that has an AnimatedSprite2D, or a Sprite2D whose frames an AnimationPlayer keys"
                        : "this is a Godot " + type
                                + " resource, which has no animations; open a SpriteFrames resource, or a scene with an animated sprite");
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return Stream.of(SpriteFrames.TYPE, "AnimationPlayer").anyMatch(text.get()::contains);
    }

    @Override
    public boolean isCertainlyOwnFile(Path file) {
        return matchesFileName(file.toString());
    }

    @Override
    public String blankText() {
        return "[gd_resource type=\"SpriteFrames\" format=3]\n\n[resource]\nanimations = []\n";
    }

    @Override
    public List<AtlasOutput> outputs() {
        return List.of(
                new AtlasOutput(
                        this,
                        "godot",
                        "Godot 4 SpriteFrames",
                        ".tres",
                        Turn.NONE,
                        AtlasOutput.Paging.ONE_FILE,
                        AtlasOutput.Animations.TIMED_LISTS,
                        GodotWriter::resource),
                new AtlasOutput(
                        this,
                        "godot-scene",
                        "Godot 4 scene",
                        ".tscn",
                        Turn.NONE,
                        AtlasOutput.Paging.ONE_FILE,
                        AtlasOutput.Animations.TIMED_LISTS,
                        GodotWriter::scene));
    }

    @Override
    public Optional<GameplayScene> gameplayScene(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".tscn")
                ? Optional.of(new GameplaySceneWriter())
                : Optional.empty();
    }

    @Override
    public byte[] exportedBytes(Path file, String fresh) {
        return Files.isRegularFile(file) && matchesFileName(file.toString())
                ? GodotReexport.into(file, fresh)
                : fresh.getBytes(UTF_8);
    }

    @Override
    public Optional<byte[]> followMoves(Path file, Map<Path, Path> moves) {
        return GodotMoves.follow(file, moves);
    }

    @Override
    public List<String> sidecarEndings() {
        return List.of(GodotProject.IMPORT);
    }
}
