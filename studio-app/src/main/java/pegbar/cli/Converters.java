package pegbar.cli;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.pack.AtlasFormat;
import pegbar.model.draw.Effect;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Rect;
import pegbar.model.pack.Anchor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Option values that need more than a plain type. Each says what it would have taken. */
final class Converters {
    private static final Map<String, String> COLOURS = Map.of(
            "transparent",
            "00000000",
            "black",
            "000",
            "white",
            "FFF",
            "gray",
            "808080",
            "grey",
            "808080",
            "red",
            "F00",
            "green",
            "008000",
            "blue",
            "00F",
            "magenta",
            "F0F",
            "yellow",
            "FF0");

    private Converters() {}

    static final class Colour implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String typed) {
            String hex = COLOURS.getOrDefault(
                    typed.toLowerCase(Locale.ROOT), typed.startsWith("#") ? typed.substring(1) : typed);
            if (!hex.matches("\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8}")) {
                throw new TypeConversionException("'" + typed + "' is not #RRGGBB, #RRGGBBAA or a name such as white");
            }
            String full = hex.length() <= 4 ? hex.replaceAll("\\p{XDigit}", "$0$0") : hex;
            return Integer.rotateRight(Integer.parseUnsignedInt(full.length() == 6 ? full + "FF" : full, 16), 8);
        }
    }

    static final class Scale implements ITypeConverter<Double> {
        @Override
        public Double convert(String typed) {
            return Decimals.parse(typed).stream()
                    .filter(scale -> scale > 0)
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + typed + "' is not a number above 0"));
        }
    }

    static final class Packed implements ITypeConverter<AtlasFormat> {
        @Override
        public AtlasFormat convert(String typed) {
            return named(typed, AtlasFormat.values());
        }
    }

    static final class NamedAnchor implements ITypeConverter<Anchor> {
        @Override
        public Anchor convert(String typed) {
            return named(typed, Anchor.values());
        }
    }

    /** The constant whose name is typed with hyphens. */
    private static <T extends Enum<T>> T named(String typed, T[] all) {
        Function<T, String> id = one -> one.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Stream.of(all)
                .filter(one -> id.apply(one).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'" + typed + "' is not one of "
                        + Stream.of(all).map(id).collect(Collectors.joining(", "))));
    }

    static final class Rectangle implements ITypeConverter<Rect> {
        @Override
        public Rect convert(String typed) {
            double[] n = Stream.of(typed.split(",", -1))
                    .mapToDouble(part -> Decimals.parse(part).orElse(Double.NaN))
                    .toArray();
            if (n.length != 4 || Double.isNaN(n[0] + n[1]) || !(n[2] > 0 && n[3] > 0)) {
                throw new TypeConversionException("'" + typed + "' is not X,Y,W,H with a width and height above 0");
            }
            return new Rect(n[0], n[1], n[2], n[3]);
        }
    }

    static final class NamedEffect implements ITypeConverter<Effect> {
        @Override
        public Effect convert(String typed) {
            String[] parts = typed.split("=", 2);
            Effect.Kind kind = Stream.of(Effect.Kind.values())
                    .filter(known -> known.id().equalsIgnoreCase(parts[0]))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + parts[0] + "' is not one of "
                            + Stream.of(Effect.Kind.values())
                                    .map(Effect.Kind::id)
                                    .collect(Collectors.joining(", "))));
            double amount = parts.length == 1
                    ? kind.usualAmount()
                    : Decimals.parse(parts[1]).orElse(-1);
            if (amount < 0 || amount > 1) {
                throw new TypeConversionException("the amount '" + parts[1] + "' is not a number from 0 to 1");
            }
            return new Effect(kind, amount);
        }
    }
}
