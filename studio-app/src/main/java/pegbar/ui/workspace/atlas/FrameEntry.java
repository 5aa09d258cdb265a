package pegbar.ui.workspace.atlas;

import java.nio.file.Path;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.Document;
import pegbar.model.atlas.Frame;

/** A frame as its own atlas has it. */
record FrameEntry(CharacterSheets.AtlasFile file, int firstPage, Frame frame) {
    /** What stays the same through edits. */
    record Key(Path atlas, int id) {}

    Key key() {
        return new Key(file.path(), frame.id());
    }

    /** The frame among all the sheets' pages. */
    Frame combinedFrame() {
        return frame.withPage(firstPage + frame.page());
    }

    Document document() {
        return file.document();
    }
}
