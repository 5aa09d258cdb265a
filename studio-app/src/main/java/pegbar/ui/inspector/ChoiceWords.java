package pegbar.ui.inspector;

import java.util.Map;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Shows the values that a file spells as one word, such as {@code framelabel}, in the words of an artist. */
final class ChoiceWords extends StringConverter<String> {
    private static final Map<String, String> WORDS = Map.of(
            "framelabel", "A frame label",
            "symbol", "A symbol",
            "sparrow", "Sparrow XML",
            "packer", "Packer text",
            "multisparrow", "Several Sparrow sheets",
            "animateatlas", "Animate atlas",
            "multianimateatlas", "Several Animate atlases");

    @Override
    public String toString(@Nullable String choice) {
        if (choice == null || choice.isEmpty()) return "";
        return WORDS.getOrDefault(choice, Character.toUpperCase(choice.charAt(0)) + choice.substring(1));
    }

    @Override
    public String fromString(String words) {
        throw new UnsupportedOperationException("a choice is picked, and never typed");
    }
}
