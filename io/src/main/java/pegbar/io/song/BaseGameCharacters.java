package pegbar.io.song;

import java.util.Set;
import pegbar.model.song.SongGame;

/** The characters that the games supply, so that a chart may name them although its mod does not have them. */
final class BaseGameCharacters {
    private static final Set<String> IN_EVERY_GAME =
            words("bf bf-car bf-christmas bf-pixel bf-holding-gf dad gf gf-car gf-christmas"
                    + " gf-pixel gf-tankmen mom mom-car monster monster-christmas parents-christmas pico pico-speaker senpai"
                    + " senpai-angry spirit spooky tankman");
    private static final Set<String> IN_PSYCH =
            words("bf-dead bf-pixel-dead bf-holding-gf-dead bf-pixel-opponent darnell darnell-blazin"
                    + " nene pico-blazin pico-dead pico-playable pico-player tankman-player");
    private static final Set<String> IN_V_SLICE =
            words("bf-dark darnell darnell-blazin gf-dark nene nene-christmas nene-dark nene-pixel"
                    + " nene-tankmen otis-speaker pico-blazin pico-christmas pico-dark pico-holding-nene pico-pixel pico-playable"
                    + " spooky-dark tankman-atlas tankman-bloody");

    private BaseGameCharacters() {}

    static boolean has(SongGame game, String id) {
        return IN_EVERY_GAME.contains(id)
                || switch (game) {
                    case PSYCH -> IN_PSYCH.contains(id);
                    case V_SLICE -> IN_V_SLICE.contains(id) || id.startsWith("sserafim-");
                    case CODENAME -> id.equals("pico-speakers");
                };
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }
}
