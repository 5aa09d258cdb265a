package pegbar.model.scene;

import java.util.Optional;
import pegbar.model.draw.Mesh;
import pegbar.model.image.Page;

/** The assets of renderables. One that is missing, damaged or not yet loaded gives nothing. */
public interface SceneAssets {
    /** Its source rectangle, as a page of its own. */
    Optional<Page> picture(Renderable.Picture picture);

    Optional<Mesh> mesh(Renderable.Model model);

    Optional<SceneCharacter> puppet(Renderable.AnimatedCharacter animatedCharacter);
}
