package pegbar.io.assets;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.IconFiles;
import pegbar.io.image.ImageFile;
import pegbar.model.character.CharacterDef;
import pegbar.model.hud.BarColour;
import pegbar.model.hud.HealthBar;
import pegbar.model.hud.HealthBarStyle;
import pegbar.model.hud.IconLook;
import pegbar.model.image.Page;

/**
 * A character's health icon, as far as it was found. It holds no pixels.
 *
 * @param layout the character's engine; null if that has no health bar
 * @param image null if the icon was not found, or cannot be read
 * @param barFrame the mod's image of the bar's frame, if it has one
 * @param files every file that was read, and the place where a missing icon would belong
 */
public record CharacterIcon(
        @Nullable EngineLayout layout,
        @Nullable ImageFile image,
        @Nullable IconFiles contents,
        @Nullable ImageFile barFrame,
        List<Path> files) {
    /** The icon of a character whose engine has no health bar. */
    public static final CharacterIcon NONE = new CharacterIcon(null, null, null, null, List.of());

    public HealthBarStyle style() {
        return layout == null ? HealthBarStyle.PSYCH : layout.healthBarStyle();
    }

    /** The images that {@link #side} asks for. */
    public List<ImageFile> images() {
        return Stream.concat(Stream.ofNullable(image), Stream.ofNullable(barFrame))
                .toList();
    }

    /** How the game shows the icon for a character, whose fields may have been edited since the icon was loaded. */
    public Optional<IconLook> look(CharacterDef character) {
        return layout == null || contents == null
                ? Optional.empty()
                : Optional.of(layout.iconLook(character, contents));
    }

    /** The character's side of the bar. {@code pixels} gives nothing for an image that is not decoded yet. */
    public HealthBar.Side side(CharacterDef character, Function<ImageFile, Optional<Page>> pixels) {
        return new HealthBar.Side(
                look(character).orElse(null),
                Optional.ofNullable(image).flatMap(pixels).orElse(null),
                BarColour.of(character.fields()).orElse(null),
                Optional.ofNullable(barFrame).flatMap(pixels).orElse(null));
    }

    /** The character with this icon, if the icon was found. */
    public CharacterDef givenTo(CharacterDef character) {
        return layout == null || contents == null ? character : layout.withIcon(character, contents);
    }
}
