package pegbar.model.draw;

import java.util.Optional;

/** Draws single characters for the glyph atlas. The model has no toolkit, so a font comes from outside it. */
public interface Typeface {
    /** A typeface with no characters. Its text is drawn as placeholder boxes. */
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

    /**
     * Draws a character at {@code size} pixels to the em, white on transparent, on its own page. The result is empty if
     * the font lacks the character.
     */
    Optional<Glyph> glyph(int codePoint, int size);

    int lineSpacing(int size);
}
