package pegbar.model.draw;

import java.util.Optional;

/** Draws single characters for the glyph atlas. The model has no toolkit, so a font comes from outside it. */
public interface Typeface {
    /** A typeface with no characters, whose text is all stand-ins. */
    Typeface NONE = new Typeface() {
        @Override
        public Optional<Glyph> glyph(int codePoint, int size) {
            return Optional.empty();
        }

        @Override
        public int lineSpacing(int size) {
            return size * 5 / 4;
        }
    };

    /** A character {@code size} pixels to the em, white on clear, on a page of its own; empty if the font lacks it. */
    Optional<Glyph> glyph(int codePoint, int size);

    int lineSpacing(int size);
}
