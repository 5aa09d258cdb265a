package pegbar.io.format.godot;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.AtlasOutput.Paging;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.model.image.Turn;

/** The {@code SpriteFrames} resource of Godot 4. Pegbar only writes it. */
public final class GodotFormat extends AtlasFormat {
    public GodotFormat() {
        super("godot", "Godot 4 SpriteFrames", List.of(), FormatTrait.ONE_BOX);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return Optional.empty();
    }

    @Override
    public List<AtlasOutput> outputs() {
        return List.of(new AtlasOutput(
                this,
                "godot",
                title(),
                ".tres",
                Turn.NONE,
                Paging.ONE_FILE,
                Animations.TIMED_LISTS,
                packed -> GodotWriter.of(packed.atlas().frames(), packed.animations(), packed.images())));
    }
}
