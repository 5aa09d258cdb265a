package pegbar.styles;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The dark theme and the light theme. */
public enum Theme {
    DARK,
    LIGHT;

    private static final String FONTS = "/com/formdev/flatlaf/fonts/inter/";

    private static boolean fontsLoaded;

    /** The viewport's colours, as premultiplied ARGB. A renderer draws the viewport, so CSS cannot style it. */
    public record ViewportColours(int background, int checker, int bars, int box, int origin, int label, int grid) {}

    public ViewportColours viewport() {
        return this == DARK
                ? new ViewportColours(
                        0xFF30333B, 0xFF373A43, 0xFF101114, 0xB4597CB4, 0xFFFF7A8A, 0xFFAEB6C8, 0x30181818)
                : new ViewportColours(
                        0xFFE9EBEF, 0xFFDDE0E6, 0xFF9A9FAA, 0xC8254EA5, 0xFFD6334B, 0xFF4A5160, 0x30181818);
    }

    /** Styles a scene, and the dialogs and menus that it opens. JavaFX thread. */
    public void apply(Scene scene) {
        loadFonts();
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets().setAll(resource(this == DARK ? "dark.css" : "light.css"), resource("pegbar.css"));
    }

    private static void loadFonts() {
        if (fontsLoaded) return;
        fontsLoaded = true;
        for (String face : List.of("Inter-Regular.otf", "Inter-SemiBold.otf")) {
            Font.loadFont(resource(FONTS + face), 12);
        }
    }

    private static String resource(String name) {
        return requireNonNull(Theme.class.getResource(name), name).toExternalForm();
    }
}
