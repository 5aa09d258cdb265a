package pegbar.io.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.SheetUser;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engine;
import pegbar.model.character.Engines;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropAnimation;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageProp;

/**
 * A prop of a stage with its sheets. It is described as a character, so that the checks that protect characters protect
 * props too.
 */
public record PropUse(Path stage, StageProp prop, CharacterDef character, CharacterSheets sheets) implements SheetUser {
    private static final List<FieldSpec> CHARACTER = List.of(FieldSpec.number("scale", FieldRole.SCALE, 1, "", ""));

    private static final List<FieldSpec> CLIP = List.of(
            FieldSpec.text("name", FieldRole.NAME, "", "", "").required(),
            FieldSpec.text("prefix", FieldRole.PREFIX, "", "", "").required(),
            FieldSpec.indices("indices"),
            FieldSpec.number("fps", FieldRole.FPS, 24, "", ""));

    /**
     * The props of a game's stages that use one of some atlases or images, those that Lua makes included.
     *
     * @param near more files whose games are searched
     */
    public static List<PropUse> of(Collection<Path> files, Collection<Path> near, GameIndex index, FileCache cache) {
        Set<Path> wanted = files.stream().map(FileCache::realPath).collect(Collectors.toSet());
        return naming(files, near, index, cache).stream()
                .filter(use -> use.usesAnyOf(wanted::contains))
                .toList();
    }

    /** The props of every stage that names a sheet like one of these. Their sheets show whether it is the same. */
    public static List<PropUse> naming(
            Collection<Path> files, Collection<Path> near, GameIndex index, FileCache cache) {
        Function<Path, List<String>> images = stage -> inStage(stage, cache).stream()
                .map(use -> use.prop.art().image())
                .toList();
        return index.filesNaming(files, near, images).stream()
                .flatMap(stage -> inStage(stage, cache).stream())
                .toList();
    }

    /** A damaged stage has no props here. The index protects what its text names. */
    private static List<PropUse> inStage(Path file, FileCache cache) {
        if (!StageFiles.isStageOfGame(file)) return List.of();
        try {
            OpenStage open = OpenStage.open(file, cache);
            return open.withAllSongs().stream()
                    .flatMap(version -> version.stage().props().stream())
                    .distinct()
                    .filter(prop -> !prop.art().image().isEmpty())
                    .map(prop -> new PropUse(file, prop, asCharacter(open, prop), open.sheets(prop)))
                    .toList();
        } catch (InputException e) {
            return List.of();
        }
    }

    private static CharacterDef asCharacter(OpenStage stage, StageProp prop) {
        // Codename's engine has every way in which a prop finds plain frames.
        Engine engine = stage.sheets(prop).atlas().libraries().isEmpty()
                ? Engines.CODENAME.withRules(
                        stage.stage().engine().characters().rules().orElseThrow())
                : Engines.PLAIN;
        List<Clip> clips = new ArrayList<>();
        if (prop.art() instanceof PropArt.Animated art) {
            art.animations().forEach(animation -> clips.add(asClip(clips.size(), animation)));
            if (art.animations().stream()
                    .noneMatch(animation -> animation.name().equals(art.first()))) {
                clips.add(asClip(clips.size(), new PropAnimation("first frame", "", List.of(0), 1, false, Vec2.ZERO)));
            }
        }
        Fields fields = Fields.withDefaults(CHARACTER)
                .with(
                        FieldRole.SCALE,
                        FieldValue.of(prop.reanchored() ? 1 : prop.scale().x()));
        return new CharacterDef(0, prop.name(), engine, fields, CLIP, clips);
    }

    private static Clip asClip(int id, PropAnimation animation) {
        Fields fields = Fields.withDefaults(CLIP)
                .with(FieldRole.NAME, FieldValue.of(animation.name()))
                .with(FieldRole.PREFIX, FieldValue.of(animation.prefix()))
                .with(FieldRole.INDICES, FieldValue.of(animation.indices()));
        boolean byPosition =
                animation.prefix().isEmpty() && !animation.indices().isEmpty();
        return new Clip(id, byPosition ? fields.without("prefix") : fields);
    }

    /** Whether one of its atlases or images passes a test, which is given real paths. */
    public boolean usesAnyOf(Predicate<Path> test) {
        return sheets.files().stream().map(FileCache::realPath).anyMatch(test);
    }

    /** The same prop on the sheets that it finds through another cache, such as that of a plan. */
    public PropUse through(FileCache cache) {
        String library = StageFiles.isScript(stage)
                ? ""
                : StageDocument.read(stage).parsed().library();
        return new PropUse(stage, prop, character, new PropSheets(stage, library, cache).of(prop.art()));
    }
}
