package pegbar.ui.workspace.atlas;

import java.nio.file.Path;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.Document;
import pegbar.model.atlas.Frame;

/** A frame together with the atlas file that holds it. */
record FrameEntry(CharacterSheets.AtlasFile file, int firstPage, Frame frame) {
    /** Identifies a frame. The key does not change when the frame is edited. */
    record Key(Path atlas, int id) {}

    Key key() {
        return new Key(file.path(), frame.id());
    }

    /** The frame with its page numbered among the pages of all the tab's sheets. */
    Frame combinedFrame() {
        return frame.withPage(firstPage + frame.page());
    }

    Document document() {
        return file.document();
    }
}
