package pegbar.ui.atlas;

import java.nio.file.Path;
import pegbar.io.format.Document;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Frame;

/** A frame as its own atlas has it. */
record Entry(Sheets.AtlasFile file, int firstPage, Frame frame) {
    /** What stays the same through edits. */
    record Key(Path atlas, int id) {}

    Key key() {
        return new Key(file.path(), frame.id());
    }

    /** The frame among all the sheets' pages. */
    Frame pooled() {
        return frame.onPage(firstPage + frame.page());
    }

    Document document() {
        return file.document();
    }
}
