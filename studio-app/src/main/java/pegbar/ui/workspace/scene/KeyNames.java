package pegbar.ui.workspace.scene;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import pegbar.model.scene.ScriptInput;
import pegbar.ui.widgets.Nodes;

/** The names of keys in scripts. JavaFX does not say which of two Shift keys was pressed, so either one has both names. */
final class KeyNames {
    private static final Map<KeyCode, String> RENAMED = Map.ofEntries(
            Map.entry(KeyCode.BACK_SPACE, "Backspace"),
            Map.entry(KeyCode.BACK_QUOTE, "Backquote"),
            Map.entry(KeyCode.BACK_SLASH, "Backslash"),
            Map.entry(KeyCode.EQUALS, "Equal"),
            Map.entry(KeyCode.OPEN_BRACKET, "BracketLeft"),
            Map.entry(KeyCode.CLOSE_BRACKET, "BracketRight"),
            Map.entry(KeyCode.CAPS, "CapsLock"),
            Map.entry(KeyCode.PRINTSCREEN, "PrintScreen"),
            Map.entry(KeyCode.LESS, "IntlBackslash"),
            Map.entry(KeyCode.ALT_GRAPH, "AltRight"));

    private KeyNames() {}

    static List<String> of(KeyCode code) {
        String word = Stream.of(code.name().replace("KP_", "").split("_", -1))
                .map(part -> part.charAt(0) + part.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
        return switch (code) {
            case SHIFT, CONTROL, ALT -> List.of(word + "Left", word + "Right");
            case META, WINDOWS, COMMAND -> List.of("SuperLeft", "SuperRight");
            case ENTER -> List.of("Enter", "NumpadEnter");
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, DECIMAL -> List.of("Numpad" + word);
            default ->
                List.of(RENAMED.getOrDefault(
                        code, (code.isLetterKey() ? "Key" : code.isArrowKey() ? "Arrow" : "") + word));
        };
    }

    static String of(MouseButton button) {
        return ScriptInput.buttonName(
                button == MouseButton.PRIMARY
                        ? "Left"
                        : button == MouseButton.SECONDARY ? "Right" : Nodes.title(button));
    }
}
