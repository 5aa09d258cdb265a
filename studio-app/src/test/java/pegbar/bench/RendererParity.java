package pegbar.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.ops.render.ClipPictures;
import pegbar.io.ops.render.RenderOptions;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.image.Argb;
import pegbar.model.raster.CpuRenderer;
import pegbar.testing.RandomDrawLists;
import pegbar.testing.RandomSprites;
import pegbar.testing.TestRequirements;

/** Counts the pictures in which OpenGL and the CPU differ. The tests run it on the machine's driver, and the benchmark on any. */
final class RendererParity {
    private final Renderer gl;
    private final List<String> different = new ArrayList<>();
    private int compared;

    RendererParity(Renderer gl) {
        this.gl = gl;
    }

    int compared() {
        return compared;
    }

    List<String> different() {
        return different;
    }

    void randomScenes(int count) {
        Effect.Kind[] kinds = Effect.Kind.values();
        for (int seed = 1; seed <= count; seed++) {
            for (Filter filter : Filter.values()) {
                DrawList scene = RandomDrawLists.random(
                        seed, filter, seed % 4 == 0 ? List.of(new Effect(kinds[seed % kinds.length], 0.8)) : List.of());
                int background = seed % 2 == 0 ? Argb.CLEAR : 0xFF204060;
                compare(
                        "scene " + seed + " " + filter,
                        renderer -> RandomDrawLists.draw(
                                renderer, RandomDrawLists.WIDTH, RandomDrawLists.HEIGHT, background, scene));
                DrawList sprites =
                        seed % 3 == 1 ? RandomSprites.layers(seed, filter) : RandomSprites.crowd(seed, filter);
                compare(
                        "sprites " + seed + " " + filter,
                        renderer -> RandomDrawLists.draw(
                                renderer, RandomSprites.WIDTH, RandomSprites.HEIGHT, background, sprites));
            }
        }
    }

    /** The middle frame of every clip of every character and atlas that has its image, plain and at a fractional scale. */
    void corpus() {
        for (String folder : List.of(
                "funkin-psych/base/characters",
                "funkin-vslice/base/data",
                "funkin-vslice/nasuko/data",
                "funkin-codename/vs-br/data",
                "funkin-codename/impostor-pixel/data",
                "bevy-ron",
                "sparrow/with-image",
                "animate/ninja-girl/Animation.json",
                "animate/bf-death/Animation.json")) {
            for (Path path : TestRequirements.corpusFiles(folder, ".json", ".ron", ".xml")) {
                OpenFile file = OpenFile.open(path, List::of);
                for (CharacterDef character : file.document().characters()) {
                    PageStore store = PageStore.blocking();
                    if (!file.sheets(character).images().isEmpty()) {
                        character.clips().forEach(clip -> clip(file, character, clip, store));
                    }
                    file.sheets(character)
                            .images()
                            .forEach(image -> gl.release(store.load(image).await()));
                }
            }
        }
    }

    private void clip(OpenFile file, CharacterDef character, Clip clip, PageStore store) {
        if (file.playable(character).timeline(clip).isEmpty()) return;
        for (Filter filter : Filter.values()) {
            for (double scale : new double[] {1, 0.73}) {
                ClipPictures pictures = new ClipPictures(
                        file,
                        new RenderOptions(
                                character.name(),
                                clip.name(),
                                null,
                                Facing.LEFT,
                                scale == 1 ? StageSide.OPPONENT : StageSide.PLAYER,
                                scale,
                                filter,
                                scale == 1 ? Argb.CLEAR : 0xFF804020,
                                List.of(),
                                null),
                        image -> store.load(image).await());
                compare(
                        file.path() + " " + clip.name() + " " + filter,
                        renderer -> pictures.draw(new Painter(renderer), pictures.count() / 2)
                                .pixels());
            }
        }
    }

    private void compare(String name, Function<Renderer, int[]> picture) {
        compared++;
        int worst = RandomDrawLists.worstDifference(picture.apply(new CpuRenderer()), picture.apply(gl));
        if (worst > 0) different.add(name + ": by " + worst);
    }
}
