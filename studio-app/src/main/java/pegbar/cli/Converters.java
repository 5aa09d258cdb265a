package pegbar.cli;

import java.util.function.Function;
import pegbar.io.ops.Typed;
import pegbar.io.pack.AtlasFormat;
import pegbar.model.draw.Effect;
import pegbar.model.geom.Rect;
import pegbar.model.pack.Anchor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Option values that need more than a plain type. */
final class Converters {
    private Converters() {}

    private abstract static class Reading<T> implements ITypeConverter<T> {
        private final Function<String, T> reader;

        Reading(Function<String, T> reader) {
            this.reader = reader;
        }

        @Override
        public final T convert(String typed) {
            try {
                return reader.apply(typed);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    static final class Colour extends Reading<Integer> {
        Colour() {
            super(Typed::colour);
        }
    }

    static final class Scale extends Reading<Double> {
        Scale() {
            super(Typed::scale);
        }
    }

    static final class Packed extends Reading<AtlasFormat> {
        Packed() {
            super(typed -> Typed.named(typed, AtlasFormat.values()));
        }
    }

    static final class NamedAnchor extends Reading<Anchor> {
        NamedAnchor() {
            super(typed -> Typed.named(typed, Anchor.values()));
        }
    }

    static final class Rectangle extends Reading<Rect> {
        Rectangle() {
            super(Typed::rect);
        }
    }

    static final class NamedEffect extends Reading<Effect> {
        NamedEffect() {
            super(Typed::effect);
        }
    }
}
