package pegbar.io.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Splices;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Engine;
import pegbar.model.character.Suggestions;
import pegbar.model.check.Problem;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;

/** What atlas formats share: one character of suggested clips, and an image beside the file. */
abstract class AtlasFile implements Reading {
    private final Source source;
    private final Content content;
    private final List<Problem> problems;
    private final List<String> images;

    AtlasFile(Sniffed file, List<Frame> frames, List<Problem> problems, Optional<String> namedImage) {
        Atlas atlas = new Atlas(frames);
        this.source = file.source();
        this.problems = List.copyOf(problems);
        // Games load the image with the atlas's own name, whatever the atlas says.
        this.images = Stream.concat(
                        Stream.of(file.stem() + ".png"), namedImage.filter(name -> !name.isBlank()).stream())
                .distinct()
                .toList();
        // The suggestions have Psych's fields, so that they can be saved as a Psych character.
        CharacterDef suggested = new CharacterDef(
                0,
                file.stem(),
                Engine.FLIXEL,
                Fields.fresh(PsychFile.CHARACTER),
                PsychFile.CLIP,
                Suggestions.clips(atlas, PsychFile.CLIP));
        this.content = new Content(List.of(suggested), atlas);
    }

    /** Patches the difference between two states of one frame. */
    abstract void patch(Frame before, Frame after, Splices splices);

    @Override
    public final Source source() {
        return source;
    }

    @Override
    public final Content content() {
        return content;
    }

    @Override
    public final List<Problem> problems() {
        return problems;
    }

    @Override
    public final String write(Content edited) {
        Splices splices = new Splices();
        for (Frame after : edited.atlas().frames()) {
            Frame before = content.atlas().frames().get(after.id());
            if (!before.equals(after)) patch(before, after, splices);
        }
        return splices.applyTo(source.text());
    }

    @Override
    public final List<SheetRef> sheets(CharacterDef character) {
        return List.of(new SheetRef(SheetRef.Layout.BESIDE, images));
    }

    static List<Double> numbers(Rect rect) {
        return List.of(rect.x(), rect.y(), rect.width(), rect.height());
    }
}
