package pegbar.io.ops.render;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.lua.LuaSong;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.stage.OpenStage;
import pegbar.io.stage.StageCast;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.StageSide;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageMoment;

/** Draws the game's 1280 x 720 view of a stage, with the characters that are named, at rest. */
public final class StageRender {
    /**
     * What to draw.
     *
     * @param centre null for {@link StageCamera#opening}
     * @param zoom null for the stage's own
     * @param cast the id of the character on each side
     * @param background a straight colour
     */
    public record Options(
            @Nullable Vec2 centre, @Nullable Double zoom, Map<StageSide, String> cast, boolean hud, int background) {}

    private final OpenStage stage;
    private final Options options;
    private final Map<StageSide, OpenFile> cast = new EnumMap<>(StageSide.class);
    private final Optional<StageHud> hud;

    /** @throws InputException if the stage or a named character cannot be used */
    public StageRender(Path file, Options options, FileCache cache) {
        this.options = options;
        stage = OpenStage.open(file, LuaSong.of(null, options.cast), cache);
        options.cast.forEach((side, id) -> {
            OpenFile open = StageCast.find(file, id, cache).orElseThrow(() -> StageCast.noSuchCharacterError(file, id));
            CharacterDef character = open.character(null);
            open.requireCompleteSheets(character);
            cast.put(side, open);
        });
        hud = options.hud ? Optional.of(new StageHud(stage.stage().engine(), cast, cache)) : Optional.empty();
    }

    /** What the game would show and the picture does not, in words. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(stage.stage().leftOut());
        if (cast.containsKey(StageSide.GIRLFRIEND)
                && !stage.stage().slot(StageSide.GIRLFRIEND).look().visible()) {
            notes.add("This stage hides the girlfriend.");
        }
        return notes;
    }

    /** Draws the picture with a renderer, and plans to write it as a PNG. */
    public WritePlan plan(Path output, Renderer renderer) {
        WritePlan plan = WritePlan.forRender();
        plan.protect(stage.path());
        hud.stream()
                .flatMap(shown -> shown.files().stream())
                .filter(Files::exists)
                .forEach(plan::protect);
        Stream.concat(
                        stage.files().stream(),
                        cast.values().stream().flatMap(open -> open.sheets(open.character(null)).files().stream()))
                .filter(Files::exists)
                .forEach(plan::protect);
        Page picture = draw(renderer);
        plan.putLazy(output, progress -> PngEncoder.encode(picture, progress));
        return plan;
    }

    public Page draw(Renderer renderer) {
        Function<ImageFile, Optional<Page>> pixels = PackRequest.decoder().andThen(Optional::of);
        List<StageActor> actors = new ArrayList<>();
        cast.forEach((side, open) -> {
            CharacterDef character = open.character(null);
            StageActor.resting(open.playable(character).withSide(side), StageCast.pages(open.sheets(character), pixels))
                    .ifPresent(actors::add);
        });
        StageCamera usual = StageCamera.opening(stage.stage(), actors);
        StageCamera camera = new StageCamera(
                Objects.requireNonNullElse(options.centre, usual.centre()),
                Objects.requireNonNullElse(options.zoom, usual.zoom()));
        DrawList scenery =
                stage.picture(new StageMoment(camera, 0, actors), pixels).onScreen();
        return new Painter(renderer)
                .picture(StageCamera.WIDTH, StageCamera.HEIGHT, Argb.premultiply(options.background), painter -> {
                    scenery.paint(painter);
                    hud.ifPresent(shown -> shown.healthBar(pixels).paint(painter, 1, Double.POSITIVE_INFINITY));
                });
    }
}
