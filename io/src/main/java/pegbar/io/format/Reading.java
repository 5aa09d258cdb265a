package pegbar.io.format;

import java.util.List;
import pegbar.io.syntax.Source;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.check.Subject;

/** One file as it was read, spans and all. It never changes; every save patches it afresh. */
interface Reading {
    Source source();

    Content content();

    /** What is wrong with the text itself. */
    List<Problem> problems();

    /** The text with the difference from {@link #content} patched in. */
    String write(Content edited);

    Place locate(Subject subject);

    List<SheetRef> sheets(CharacterDef character);
}
