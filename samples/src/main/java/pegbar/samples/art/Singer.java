package pegbar.samples.art;

import java.awt.Color;
import java.util.Locale;

/** The two singers of the Juno sample. They share one body, and differ in colours, ears and tail. */
enum Singer {
    /** A fox, who is the opponent. */
    JUNO(0xFF9142, 0xFFC08A, 0x2CC4B5, 0x1C9AA0, 0xFF5C8A),
    /** A rabbit, who is the player, and so faces left. */
    MOCHI(0xB9A6F2, 0xE0D6FF, 0xFF6FA5, 0xD94C8E, 0x45D6C8);

    private final int fur;
    private final int furLight;
    private final int top;
    private final int topDeep;
    private final int trim;

    Singer(int fur, int furLight, int top, int topDeep, int trim) {
        this.fur = fur;
        this.furLight = furLight;
        this.top = top;
        this.topDeep = topDeep;
        this.trim = trim;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Color fur() {
        return new Color(fur);
    }

    Color furLight() {
        return new Color(furLight);
    }

    Color top() {
        return new Color(top);
    }

    Color topDeep() {
        return new Color(topDeep);
    }

    /** The colour of the shoes and the headphones. */
    Color trim() {
        return new Color(trim);
    }
}
