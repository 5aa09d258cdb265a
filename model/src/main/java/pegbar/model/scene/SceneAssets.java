package pegbar.model.scene;

import java.util.Optional;
import pegbar.model.draw.Mesh;
import pegbar.model.image.Page;

/** Supplies the assets of renderables. The result is empty for an asset that is missing, damaged or not yet loaded. */
public interface SceneAssets {
    /** The picture's source rectangle, as a page of its own. */
    Optional<Page> picture(Renderable.Picture picture);

    Optional<Mesh> mesh(Renderable.Model model);

    Optional<SceneCharacter> character(Renderable.AnimatedCharacter animatedCharacter);
}
