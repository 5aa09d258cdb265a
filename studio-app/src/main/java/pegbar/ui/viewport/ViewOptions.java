package pegbar.ui.viewport;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.image.Argb;

/** How the viewport shows things. None of it is saved in a game's file. */
public final class ViewOptions {
    public final BooleanProperty checkerboard = new SimpleBooleanProperty(true);
    public final BooleanProperty origin = new SimpleBooleanProperty(true);
    public final BooleanProperty frameBox = new SimpleBooleanProperty(true);
    public final BooleanProperty pixelGrid = new SimpleBooleanProperty();
    public final BooleanProperty onionSkin = new SimpleBooleanProperty();
    public final BooleanProperty ghost = new SimpleBooleanProperty();
    public final BooleanProperty cameraTarget = new SimpleBooleanProperty();
    public final BooleanProperty reflection = new SimpleBooleanProperty();
    public final BooleanProperty tinted = new SimpleBooleanProperty();
    public final ObjectProperty<Color> tint = new SimpleObjectProperty<>(Color.rgb(255, 128, 128));

    /** The texture filter that the user chose; empty to use the filter that the file names. */
    public final ObjectProperty<Optional<Filter>> filter = new SimpleObjectProperty<>(Optional.empty());

    public final List<EffectSetting> effects = Stream.of(Effect.Kind.values())
            .map(kind ->
                    new EffectSetting(kind, new SimpleBooleanProperty(), new SimpleDoubleProperty(kind.usualAmount())))
            .toList();

    /** One effect of the chain. */
    public record EffectSetting(Effect.Kind kind, BooleanProperty on, DoubleProperty amount) {
        public String title() {
            return kind.name().charAt(0) + kind.id().substring(1).replace('-', ' ');
        }
    }

    void onChange(Runnable listener) {
        Stream.concat(
                        Stream.<ObservableValue<?>>of(
                                checkerboard,
                                origin,
                                frameBox,
                                pixelGrid,
                                onionSkin,
                                ghost,
                                cameraTarget,
                                reflection,
                                tinted,
                                tint,
                                filter),
                        effects.stream().flatMap(effect -> Stream.of(effect.on, effect.amount)))
                .forEach(value -> value.subscribe((before, now) -> listener.run()));
    }

    List<Effect> effectChain() {
        return effects.stream()
                .filter(effect -> effect.on.get())
                .map(effect -> new Effect(effect.kind, effect.amount.get()))
                .toList();
    }

    /** The tint, premultiplied; white when it is off. */
    int tintColour() {
        Color c = tinted.get() ? tint.get() : Color.WHITE;
        return Argb.premultiply(
                Argb.pack(toByte(c.getOpacity()), toByte(c.getRed()), toByte(c.getGreen()), toByte(c.getBlue())));
    }

    private static int toByte(double unit) {
        return (int) Math.round(unit * 255);
    }
}
