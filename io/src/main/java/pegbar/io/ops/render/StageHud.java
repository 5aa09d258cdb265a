package pegbar.io.ops.render;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pegbar.io.assets.CharacterIcon;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.IconLoader;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.model.character.StageSide;
import pegbar.model.hud.HealthBar;
import pegbar.model.hud.HealthBarStyle;
import pegbar.model.image.Page;
import pegbar.model.stage.StageEngine;

/** The health bar of a picture of a stage, with the icons of its singers. */
final class StageHud {
    private final StageEngine engine;
    private final Map<StageSide, OpenFile> cast;
    private final Map<StageSide, CharacterIcon> icons = new EnumMap<>(StageSide.class);

    StageHud(StageEngine engine, Map<StageSide, OpenFile> cast, FileCache cache) {
        this.engine = engine;
        this.cast = cast;
        cast.forEach((side, open) ->
                icons.put(side, IconLoader.load(open.path(), open.document(), open.character(null), cache)));
    }

    /** The files of the icons. */
    List<Path> files() {
        return icons.values().stream().flatMap(icon -> icon.files().stream()).toList();
    }

    HealthBar healthBar(Function<ImageFile, Optional<Page>> pixels) {
        Function<StageSide, HealthBar.Side> sideOf = side -> Optional.ofNullable(cast.get(side))
                .flatMap(open ->
                        Optional.ofNullable(icons.get(side)).map(icon -> icon.side(open.character(null), pixels)))
                .orElse(HealthBar.Side.EMPTY);
        HealthBarStyle style =
                switch (engine) {
                    case PSYCH -> HealthBarStyle.PSYCH;
                    case V_SLICE -> HealthBarStyle.V_SLICE;
                    case CODENAME -> HealthBarStyle.CODENAME;
                };
        return new HealthBar(style, sideOf.apply(StageSide.OPPONENT), sideOf.apply(StageSide.PLAYER));
    }
}
