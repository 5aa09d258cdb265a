package pegbar.io.document;

import java.util.List;
import pegbar.io.format.Document;
import pegbar.io.stage.StageDocument;

/** The list of document kinds. */
public final class DocumentKinds {
    /** Character files and atlases. */
    public static final DocumentKind<Document> ANIMATION = new AnimationKind();

    public static final DocumentKind<SceneDocument> SCENE = new SceneKind();

    public static final DocumentKind<StageDocument> STAGE = new StageKind();

    public static final List<DocumentKind<?>> ALL = List.of(ANIMATION, SCENE, STAGE);

    private DocumentKinds() {}
}
