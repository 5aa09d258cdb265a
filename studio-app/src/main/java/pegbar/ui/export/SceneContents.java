package pegbar.ui.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.ops.pack.GameplayExport;
import pegbar.model.character.ClipNames;
import pegbar.ui.widgets.Nodes;

/**
 * What the {@link PackCard} says about an export that is a scene.
 *
 * @param nextStep what to do in the game's editor; empty if the scene holds no hero
 * @param canBecomeHero whether the scene holds only the animations of a character that could be played
 */
record SceneContents(String description, String nextStep, boolean canBecomeHero) {
    /** Empty if the output is no scene. {@code file} is null for a folder of images. It reads the disk. */
    static Optional<SceneContents> of(@Nullable OpenFile file, @Nullable AtlasOutput format, Path out) {
        return Optional.ofNullable(format)
                .flatMap(output -> output.format().gameplayScene(out))
                .map(scene -> {
                    boolean isHero = file != null && GameplayExport.goesInto(scene, out, file);
                    return new SceneContents(
                            scene.describeContents(isHero),
                            isHero ? scene.nextStep(out) : "",
                            !isHero && file != null && !ClipNames.isFunkinCharacter(file.character(null)));
                });
    }

    List<Node> lines(Runnable makeHero) {
        List<Node> lines = new ArrayList<>(
                List.of(Nodes.withIdAndName(Nodes.wrapped(description), "pack-contents", "What the scene will hold")));
        if (canBecomeHero) {
            lines.add(Nodes.withIdAndName(
                    Nodes.button("Make It a Playable Hero", makeHero), "pack-hero", "Make it a playable hero"));
        }
        if (!nextStep.isEmpty()) {
            lines.add(Nodes.withIdAndName(Nodes.wrapped(nextStep), "pack-next-step", "What to do next"));
        }
        return lines;
    }
}
