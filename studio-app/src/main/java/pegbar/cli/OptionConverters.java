package pegbar.cli;

import java.util.Iterator;
import java.util.function.Function;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.ops.render.OptionParser;
import pegbar.model.draw.Effect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.pack.AlignmentAnchor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converts option values that need more parsing than a plain type. */
final class OptionConverters {
    private OptionConverters() {}

    private abstract static class ParsingConverter<T> implements ITypeConverter<T> {
        private final Function<String, T> reader;

        ParsingConverter(Function<String, T> reader) {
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

    static final class ColourConverter extends ParsingConverter<Integer> {
        ColourConverter() {
            super(OptionParser::parseColour);
        }
    }

    static final class ScaleConverter extends ParsingConverter<Double> {
        ScaleConverter() {
            super(OptionParser::parseScale);
        }
    }

    static final class AtlasOutputConverter extends ParsingConverter<AtlasOutput> {
        AtlasOutputConverter() {
            super(typed ->
                    OptionParser.parseEnum(typed, Formats.outputs().toArray(AtlasOutput[]::new), AtlasOutput::id));
        }
    }

    /** The values of {@code pack --format}, for help and completion. */
    static final class AtlasOutputIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Formats.outputs().stream().map(AtlasOutput::id).iterator();
        }
    }

    static final class EngineLayoutConverter extends ParsingConverter<EngineLayout> {
        EngineLayoutConverter() {
            super(typed ->
                    OptionParser.parseEnum(typed, Formats.layouts().toArray(EngineLayout[]::new), EngineLayout::id));
        }
    }

    /** The values of {@code convert --to}, for help and completion. */
    static final class EngineLayoutIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Formats.layouts().stream().map(EngineLayout::id).iterator();
        }
    }

    static final class AnchorConverter extends ParsingConverter<AlignmentAnchor> {
        AnchorConverter() {
            super(typed -> OptionParser.parseEnum(typed, AlignmentAnchor.values()));
        }
    }

    static final class PointConverter extends ParsingConverter<Vec2> {
        PointConverter() {
            super(OptionParser::parsePoint);
        }
    }

    static final class RectConverter extends ParsingConverter<Rect> {
        RectConverter() {
            super(OptionParser::parseRect);
        }
    }

    static final class EffectConverter extends ParsingConverter<Effect> {
        EffectConverter() {
            super(OptionParser::parseEffect);
        }
    }
}
