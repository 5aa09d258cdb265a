package pegbar.io.format;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.syntax.Source;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Engines;
import pegbar.model.character.Suggestions;
import pegbar.model.check.Problem;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;

/** What atlas formats share: one character of suggested clips, and an image beside the file. */
abstract class AtlasFile implements Reading {
    private final Source source;
    private final Atlas atlas;
    private final String stem;
    private final List<Problem> problems;
    private final List<String> images;
    private volatile @Nullable Content content;

    AtlasFile(Sniffed file, List<Frame> frames, List<Problem> problems, Optional<String> namedImage) {
        this.atlas = new Atlas(frames);
        this.stem = file.stem();
        this.source = file.source();
        this.problems = List.copyOf(problems);
        // Games load the image with the atlas's own name, whatever the atlas says.
        this.images = Stream.concat(
                        Stream.of(file.stem() + ".png"), namedImage.filter(name -> !name.isBlank()).stream())
                .distinct()
                .toList();
    }

    /** Gives each frame that differs, as it was read and as it is. */
    final void forEachChange(Content edited, BiConsumer<Frame, Frame> patch) {
        for (Frame after : edited.atlas().frames()) {
            Frame before = atlas.frames().get(after.id());
            if (!before.equals(after)) patch.accept(before, after);
        }
    }

    @Override
    public final Atlas atlas() {
        return atlas;
    }

    @Override
    public final Source source() {
        return source;
    }

    @Override
    public final Content content() {
        Content made = content;
        if (made == null) {
            // The suggestions have Psych's fields, so that they can be saved as a Psych character.
            CharacterDef suggested = new CharacterDef(
                    0,
                    stem,
                    Engines.FLIXEL,
                    Fields.fresh(PsychFile.CHARACTER),
                    PsychFile.CLIP,
                    Suggestions.clips(atlas, PsychFile.CLIP));
            made = new Content(List.of(suggested), atlas);
            content = made;
        }
        return made;
    }

    @Override
    public final List<Problem> problems() {
        return problems;
    }

    @Override
    public final List<SheetRef> sheets(CharacterDef character) {
        return List.of(new SheetRef(SheetRef.Layout.BESIDE, images, "", null));
    }

    static List<Double> numbers(Rect rect) {
        return List.of(rect.x(), rect.y(), rect.width(), rect.height());
    }
}
