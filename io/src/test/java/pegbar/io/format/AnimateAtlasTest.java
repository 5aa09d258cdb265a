package pegbar.io.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.align.AutoAlign;
import pegbar.io.ops.convert.CharacterPack;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ClipPictures;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.AnimateLibrary;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Painter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.pack.PackOptions;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

class AnimateAtlasTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int CLAY = 0xFFC86432;

    /** A symbol of three frames: red, green and blue. */
    private static final String CYCLE =
            symbol("cycle", layer(key(0, 1, sprite("r", 0)), key(1, 1, sprite("g", 0)), key(2, 1, sprite("b", 0))));

    @TempDir
    Path folder;

    private static String sprite(String name, int x) {
        return "{'ASI':{'N':'%s','MX':[1,0,0,1,%d,0]}}".formatted(name, x);
    }

    private static String instance(String name, String more) {
        return "{'SI':{'SN':'%s'%s}}".formatted(name, more);
    }

    private static String key(int index, int duration, String... elements) {
        return "{'I':%d,'DU':%d,'E':[%s]}".formatted(index, duration, String.join(",", elements));
    }

    private static String layer(String... keys) {
        return "{'LN':'art','FR':[%s]}".formatted(String.join(",", keys));
    }

    private static String symbol(String name, String... layers) {
        return "{'SN':'%s','TL':{'L':[%s]}}".formatted(name, String.join(",", layers));
    }

    /** Sprites of one pixel each; the last, on a second map, is red then green once it is turned upright. */
    private Path atlas(String animation) throws IOException {
        Path own = folder.resolve("images/characters/hero");
        TestImages.png(own.resolve("spritemap1.png"), 4, 1, RED, GREEN, BLUE, CLAY);
        TestImages.png(own.resolve("spritemap2.png"), 1, 2, RED, GREEN);
        String map = "\uFEFF{'ATLAS':{'SPRITES':[%s]}}";
        String entry = "{'SPRITE':{'name':'%s','x':%d,'y':0,'w':1,'h':%d,'rotated':%b}}";
        Fixtures.write(
                own.resolve("spritemap1.json"),
                map.formatted(IntStream.range(0, 4)
                                .mapToObj(x -> entry.formatted("rgbc".charAt(x), x, 1, false))
                                .collect(Collectors.joining(",")))
                        .replace('\'', '"'));
        Fixtures.write(
                own.resolve("spritemap2.json"),
                map.formatted(entry.formatted("turned", 0, 2, true)).replace('\'', '"'));
        return Fixtures.write(own.resolve("Animation.json"), animation.replace('\'', '"'));
    }

    private Path atlas(String main, String... symbols) throws IOException {
        return atlas("{'AN':%s,'SD':{'S':[%s]},'MD':{'FRT':24}}".formatted(main, String.join(",", symbols)));
    }

    /** Every pixel of every frame of a clip. */
    private static List<Integer> pixels(Path file, String clip) {
        ClipPictures pictures =
                new ClipPictures(Fixtures.open(file), RenderOptions.of(null, clip), PackRequest.decoder());
        Painter painter = new Painter(new CpuRenderer(1));
        return IntStream.range(0, pictures.count())
                .flatMap(i -> IntStream.of(pictures.draw(painter, i).pixels()))
                .boxed()
                .toList();
    }

    @Test
    void theCorpusHasTheCountsOfTheFormatPage() {
        Atlas girl = Document.read(TestRequirements.corpus("animate/ninja-girl/Animation.json"))
                .atlas();
        AnimateLibrary library = girl.libraries().get(0).library();
        assertEquals(
                List.of(30.0, 99), List.of(library.frameRate(), girl.frames().size()));
        assertEquals(List.of("idle 0 20", "walk 20 18", "crouch 38 34", "attack 72 27"), labels(girl));
        Atlas dad = Document.read(TestRequirements.corpus("funkin-vslice/base/images/characters/dad/Animation.json"))
                .atlas();
        assertEquals(List.of("Idle 0 12", "Up 12 6", "Down 18 6", "Left 24 6", "Right 30 6"), labels(dad));
    }

    private static List<String> labels(Atlas atlas) {
        return atlas.animations().stream()
                .map(label -> label.name() + " "
                        + atlas.frames().indexOf(label.members().get(0)) + " "
                        + label.members().size())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'LP':'LP','FF':1 | gbrgb",
                "'LP':'PO','FF':1 | gbbbb",
                "'LP':'SF','FF':1 | ggggg",
                "'LP':'odd' | rgbrg",
                "'FF':1,'LF':2 | gbgbg",
                "'FF':2,'LF':0 | brbrb",
                "'LP':'PO','LF':1 | rgggg"
            })
    void instancesRunAsTheirLoopModesSay(String fields, String colours) throws IOException {
        Path file = atlas(symbol("main", layer(key(0, 5, instance("cycle", "," + fields)))), CYCLE);
        assertEquals(
                colours.chars()
                        .mapToObj(c -> c == 'r' ? RED : c == 'g' ? GREEN : BLUE)
                        .toList(),
                pixels(file, null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'C':{'M':'T','TC':'#0000FA','TM':0.2} | FFA0505A",
                "'C':{'M':'CBRT','BRT':-0.5} | FF643219",
                "'C':{'M':'CBRT','BRT':0.2} | FFD3835B",
                "'C':{'M':'AD','RM':2,'GM':0.5,'BM':1,'AM':1,'RO':0,'GO':10,'BO':-60,'AO':0} | FFFF3C00",
                "'C':{'M':'CA','AM':0.2} | 33C86432"
            })
    void colourEffectsFollowTheTable(String effect, String colour) throws IOException {
        Path file = atlas(
                symbol("main", layer(key(0, 1, instance("clay", "," + effect)))),
                symbol("clay", layer(key(0, 1, sprite("c", 0)))));
        assertEquals(List.of(Integer.parseUnsignedInt(colour, 16)), pixels(file, null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'B':0 | FFC8FF32",
                "'B':9 | FF006400",
                "'B':2 | FF006400",
                "'B':8 | FFC8FF32",
                "'B':3 | FFC89B32",
                "'B':14 | FFC80032",
                "'B':12 | FFC8FF32",
                "'B':6 | FF379BCD",
                "'B':4 | 00000000",
                "'B':10 | FF00FF00",
                "'IN':'glow_bl9' | FF006400"
            })
    void blendModesActOnWhatLiesBelow(String mode, String colour) throws IOException {
        Path file = atlas(
                symbol("main", layer(key(0, 1, instance("green", "," + mode))), layer(key(0, 1, sprite("c", 0)))),
                symbol("green", layer(key(0, 1, sprite("g", 0)))));
        assertEquals(List.of(Integer.parseUnsignedInt(colour, 16)), pixels(file, null));
    }

    @Test
    void aLayerShowsOnlyThroughItsMask() throws IOException {
        String mask = layer(key(0, 1, sprite("b", 1))).replace("'LN':'art'", "'LN':'hole','LT':'Clp'");
        String masked =
                layer(key(0, 1, sprite("r", 0), sprite("r", 1))).replace("'LN':'art'", "'LN':'art','Clpb':'hole'");
        String ground = layer(key(0, 1, sprite("g", 0), sprite("g", 1)));
        assertEquals(List.of(GREEN, RED), pixels(atlas(symbol("main", mask, masked, ground), CYCLE), null));
        assertEquals(List.of(GREEN, GREEN), pixels(atlas(symbol("main", masked, ground), CYCLE), null));
    }

    @Test
    void longKeysNestedMatricesAndATurnedSpriteOfASecondMapCompose() throws IOException {
        Path file = atlas("""
                {'ANIMATION':{'SYMBOL_name':'main','TIMELINE':{'LAYERS':[{'Frames':[{'index':0,'duration':1,'elements':[
                  {'SYMBOL_Instance':{'SYMBOL_name':'folder/pair','Matrix3D':{'m00':-1,'m01':0,'m10':0,'m11':1,'m30':9,'m31':4}}}]}]}]}},
                 'SYMBOL_DICTIONARY':{'Symbols':[{'SYMBOL_name':'pair','TIMELINE':{'LAYERS':[{'Frames':[{'index':0,'duration':1,'elements':[
                  {'ATLAS_SPRITE_instance':{'name':'turned'}},
                  {'ATLAS_SPRITE_instance':{'name':'b','Position':{'x':3,'y':0}}}]}]}]}}]},
                 'metadata':{'framerate':12}}""");
        assertEquals(List.of(BLUE, 0, GREEN, RED), pixels(file, null));
    }

    @Test
    void whatIsLeftOutIsNamed() throws IOException {
        Path file = atlas(
                symbol("main", layer(key(0, 1, instance("cycle", ",'F':[{'N':'DSF'}]"), sprite("gone", 0)))), CYCLE);
        Map<ProblemCode, String> problems = Rules.checkText(Fixtures.open(file)).stream()
                .collect(Collectors.toMap(Problem::code, Problem::message));
        assertTrue(problems.get(ProblemCode.EFFECT_LEFT_OUT).contains("drop shadow"), problems::toString);
        assertTrue(problems.get(ProblemCode.MISSING_PART).contains("gone"), problems::toString);
    }

    @Test
    void aSymbolInItselfAndATreeThatExplodesAreRefused() throws IOException {
        String main = symbol("main", layer(key(0, 1, instance("s0", ""))));
        Path circle = atlas(
                main,
                symbol("s0", layer(key(0, 1, instance("s1", "")))),
                symbol("s1", layer(key(0, 1, instance("s0", "")))));
        assertEquals(
                ProblemCode.BAD_TREE,
                assertThrows(InputException.class, () -> Document.read(circle))
                        .problem()
                        .code());
        Path doubling = atlas(
                main,
                IntStream.range(0, 60)
                        .mapToObj(i -> symbol(
                                "s" + i, layer(key(0, 1, instance("s" + (i + 1), ""), instance("s" + (i + 1), "")))))
                        .toArray(String[]::new));
        assertEquals(
                ProblemCode.BAD_TREE,
                assertThrows(InputException.class, () -> Document.read(doubling))
                        .problem()
                        .code());
    }

    private OpenFile hero(String name, String text) throws IOException {
        atlas(
                symbol("main", layer(key(0, 3, instance("pose", "")))),
                symbol("pose", layer(key(0, 3, instance("cycle", ",'MX':[1,0,0,1,-7,5]"), sprite("c", 2)))),
                CYCLE);
        return Fixtures.open(Fixtures.write(folder.resolve(name), text.replace('\'', '"')));
    }

    /** The visible texels of each frame of idle, on the stage. */
    private static List<Map<Vec2, Integer>> texels(OpenFile file, StageSide side) {
        PlayableCharacter playable = Fixtures.playable(file, side);
        return Fixtures.poses(playable, "idle").stream()
                .map(pose -> TestImages.texels(
                        pose, file.sheets(playable.character()).pixels(pose.frame(), PackRequest.decoder()), Vec2.ZERO))
                .toList();
    }

    @Test
    void psychPutsTheSymbolsOwnOriginAtItsPosition() throws IOException {
        OpenFile file = hero("characters/hero.json", Fixtures.psych("", "idle:pos:3,0"));
        assertEquals(
                new Rect(100 - 7 - 3, 100, 10, 6),
                Fixtures.poses(Fixtures.playable(file, StageSide.OPPONENT), "idle")
                        .get(0)
                        .box());
    }

    @Test
    void codenameMirrorsAnAnimateCharacterOnTheOtherSide() throws IOException {
        List<Double> moves = new ArrayList<>();
        for (StageSide side : List.of(StageSide.OPPONENT, StageSide.PLAYER)) {
            double[] left = new double[2];
            for (int x = 0; x < 2; x++) {
                OpenFile file = hero(
                        "data/characters/hero.xml",
                        "<character sprite='hero' x='" + 100 * x + "'><anim name='idle' anim='pose'/></character>");
                left[x] = Fixtures.poses(Fixtures.playable(file, side), "idle")
                        .get(0)
                        .box()
                        .x();
            }
            moves.add(left[1] - left[0]);
        }
        assertEquals(List.of(100.0, -100.0), moves);
    }

    @ParameterizedTest
    @MethodSource("pegbar.io.format.Formats#layouts")
    void convertingKeepsEveryPixelInItsPlace(EngineLayout target) throws IOException {
        OpenFile file = hero("characters/hero.json", Fixtures.psych("", "idle:pose:3,-2"));
        CharacterDef character = file.character(null);
        Conversion conversion = new Conversion(
                file.path(),
                file.document(),
                file.playable(character),
                file.sheets(character),
                target,
                "hero",
                folder.resolve("mod"));
        Fixtures.WRITER.write(conversion.plan(), false, Progress.NONE);
        assertEquals(texels(file, StageSide.OPPONENT), texels(Fixtures.open(conversion.file()), StageSide.OPPONENT));
    }

    @Test
    void packingACharacterBakesItWithEveryPixelInItsPlace() throws IOException {
        OpenFile file = hero("characters/hero.json", Fixtures.psych("", "idle:pose:3,-2"));
        PackPlan plan = CharacterPack.plan(
                file, PackRequest.of(PackOptions.DEFAULT, List::of), folder.resolve("mod"), Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        OpenFile baked = Fixtures.open(plan.file());
        assertFalse(baked.sheets(baked.character(null)).atlas().isComposed());
        assertEquals(texels(file, StageSide.OPPONENT), texels(baked, StageSide.OPPONENT));
    }

    @ParameterizedTest
    @MethodSource("pegbar.io.testing.TestFormats#readableOutputs")
    void anAtlasBakesIntoAnyFormat(AtlasOutput format) throws IOException {
        Path file = atlas(symbol("main", layer(key(0, 3, instance("cycle", ""), sprite("c", 2)))), CYCLE);
        PackPlan plan = PackJob.plan(
                List.of(Fixtures.open(file)),
                List.of(),
                PackRequest.of(PackOptions.DEFAULT, List::of),
                format,
                folder.resolve("out" + format.fileEnding()),
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        assertEquals(List.of(RED, 0, CLAY, GREEN, 0, CLAY, BLUE, 0, CLAY), pixels(plan.file(), null));
    }

    @Test
    void aSplitLibraryPlaysAndItsCharacterAligns() {
        OpenFile girl = Fixtures.open(TestRequirements.corpus("animate/ninja-girl-library"));
        assertEquals(List.of(), Rules.checkText(girl));
        assertTrue(pixels(girl.path(), null).stream()
                        .filter(pixel -> pixel >>> 24 == 255)
                        .count()
                > 10_000);
        OpenFile dad = Fixtures.open(TestRequirements.corpus("funkin-vslice/base/data/characters/dad.json"));
        CharacterDef character = dad.character(null);
        CharacterDef moved = character.withClip(
                dad.clip(character, "singUP").id(),
                clip -> clip.with(FieldRole.OFFSET, FieldValue.of(new Vec2(40, -25))));
        CharacterDef aligned = AutoAlign.of(dad.with(dad.document().with(moved)), null, List.of("singUP"))
                .edit()
                .apply(moved);
        assertTrue(
                Fixtures.offset(aligned, "singUP")
                                .minus(Fixtures.offset(character, "singUP"))
                                .length()
                        <= 3,
                Fixtures.offset(aligned, "singUP")::toString);
    }

    @Test
    void anAnimateCharactersSidesAreMirrorImages() throws IOException {
        OpenFile file = hero(
                "data/characters/hero.xml",
                "<character sprite='hero' x='100'><anim name='idle' anim='pose'/></character>");
        List<Pose> own = Fixtures.poses(Fixtures.playable(file, StageSide.OPPONENT), "idle");
        List<Pose> other = Fixtures.poses(Fixtures.playable(file, StageSide.PLAYER), "idle");
        double axis =
                own.get(0).box().centre().x() + other.get(0).box().centre().x();
        for (int i = 0; i < own.size(); i++) {
            assertEquals(-own.get(i).matrix().m00(), other.get(i).matrix().m00());
            assertEquals(
                    axis,
                    own.get(i).drawnBounds().centre().x()
                            + other.get(i).drawnBounds().centre().x(),
                    1e-9);
        }
    }
}
