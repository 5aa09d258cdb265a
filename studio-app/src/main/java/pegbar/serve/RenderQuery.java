package pegbar.serve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.ops.render.LoopChoice;
import pegbar.io.ops.render.OptionParser;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderOptions;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Filter;
import pegbar.model.image.Argb;

/** The parsed parameters of a request. They have the same names as the options of {@code pegbar render}. */
record RenderQuery(
        ServedFileCache.Key key, @Nullable EngineProfile profile, RenderOptions options, ExportOptions export) {
    private static final List<String> NAMES = List.of(
            "file",
            "character",
            "clip",
            "frame",
            "format",
            "facing",
            "side",
            "scale",
            "filter",
            "background",
            "effect",
            "rect",
            "profile",
            "variant",
            "zone",
            "matte",
            "loop",
            "budget",
            "strip",
            "renderer");

    static RenderQuery of(Map<String, List<String>> given) {
        given.forEach((name, values) -> {
            if (!NAMES.contains(name)) {
                throw new RequestException(
                        400,
                        ProblemCode.USAGE,
                        "there is no parameter \"" + name + "\"; the parameters are " + String.join(", ", NAMES));
            }
            if (values.size() > ServiceLimits.MAX_REPEATED_OPTIONS) {
                throw new RequestException(
                        400,
                        ProblemCode.USAGE,
                        name + " is given more than " + ServiceLimits.MAX_REPEATED_OPTIONS + " times; give fewer");
            }
        });
        String file = one(given, "file", text -> text)
                .filter(text -> !text.isEmpty())
                .orElseThrow(() -> new RequestException(400, ProblemCode.USAGE, "no file is named; add file=PATH"));
        OutputKind outputKind = one(
                        given,
                        "format",
                        text -> OptionParser.parseEnum(
                                text,
                                new OutputKind[] {OutputKind.STILL, OutputKind.GIF, OutputKind.APNG},
                                kind -> kind.fileEnding().substring(1)))
                .orElse(OutputKind.STILL);
        boolean strip = one(given, "strip", text -> !text.equals("false")).orElse(false);
        Integer frame = one(given, "frame", OptionParser::parseInteger).orElse(null);
        int budget = one(given, "budget", OptionParser::parseInteger).orElse((int) ExportOptions.DEFAULT_BUDGET);
        if ((strip && outputKind != OutputKind.STILL)
                || (frame != null && (strip || outputKind != OutputKind.STILL))
                || budget < 1
                || budget > ExportOptions.DEFAULT_BUDGET) {
            throw new RequestException(
                    400,
                    ProblemCode.USAGE,
                    "a frame goes only with a still, a strip only with png, and a budget is from 1 to "
                            + ExportOptions.DEFAULT_BUDGET + "; change the request");
        }
        RenderOptions options = new RenderOptions(
                one(given, "character", text -> text).orElse(null),
                one(given, "clip", text -> text).orElse(null),
                frame,
                one(given, "facing", text -> OptionParser.parseEnum(text, Facing.values()))
                        .orElse(Facing.DOWN),
                one(given, "side", text -> OptionParser.parseEnum(text, StageSide.values()))
                        .orElse(StageSide.OPPONENT),
                one(given, "scale", OptionParser::parseScale).orElse(1.0),
                one(given, "filter", text -> OptionParser.parseEnum(text, Filter.values()))
                        .orElse(null),
                one(given, "background", OptionParser::parseColour).orElse(Argb.CLEAR),
                all(given, "effect", OptionParser::parseEffect),
                one(given, "rect", OptionParser::parseRect).orElse(null));
        return new RenderQuery(
                new ServedFileCache.Key(
                        file,
                        new LayerOverrides(all(given, "variant", text -> text), all(given, "zone", text -> text))),
                one(given, "profile", text -> OptionParser.parseEnum(text, EngineProfile.values(), EngineProfile::id))
                        .orElse(null),
                options,
                new ExportOptions(
                        strip ? OutputKind.STRIP : outputKind,
                        false,
                        budget,
                        one(given, "matte", OptionParser::parseColour).orElse(Argb.CLEAR),
                        one(given, "loop", text -> LoopChoice.of(!text.equals("false")))
                                .orElse(LoopChoice.AS_IN_THE_GAME)));
    }

    private static <T> Optional<T> one(Map<String, List<String>> given, String name, Function<String, T> reader) {
        return all(given, name, reader).stream().reduce((first, last) -> last);
    }

    private static <T> List<T> all(Map<String, List<String>> given, String name, Function<String, T> reader) {
        try {
            return given.getOrDefault(name, List.of()).stream().map(reader).toList();
        } catch (IllegalArgumentException e) {
            throw new RequestException(400, ProblemCode.USAGE, name + ": " + e.getMessage() + "; change the request");
        }
    }
}
