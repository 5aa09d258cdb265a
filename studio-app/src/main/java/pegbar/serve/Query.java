package pegbar.serve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.ops.ExportOptions;
import pegbar.io.ops.Looping;
import pegbar.io.ops.Medium;
import pegbar.io.ops.Outfit;
import pegbar.io.ops.RenderOptions;
import pegbar.io.ops.Typed;
import pegbar.model.atlas.Profile;
import pegbar.model.character.Side;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Filter;
import pegbar.model.image.Argb;

/** What a request asks for, under the names of {@code pegbar render}'s options. */
record Query(Catalogue.Key key, @Nullable Profile profile, RenderOptions options, ExportOptions export) {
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

    static Query of(Map<String, List<String>> given) {
        given.forEach((name, values) -> {
            if (!NAMES.contains(name)) {
                throw new Refusal(
                        400,
                        "usage",
                        "there is no parameter \"" + name + "\"; the parameters are " + String.join(", ", NAMES));
            }
            if (values.size() > Capacity.REPEATS) {
                throw new Refusal(
                        400, "usage", name + " is given more than " + Capacity.REPEATS + " times; give fewer");
            }
        });
        String file = one(given, "file", text -> text)
                .filter(text -> !text.isEmpty())
                .orElseThrow(() -> new Refusal(400, "usage", "no file is named; add file=PATH"));
        Medium medium = one(
                        given,
                        "format",
                        text -> Typed.named(
                                text,
                                new Medium[] {Medium.STILL, Medium.GIF, Medium.APNG},
                                kind -> kind.ending().substring(1)))
                .orElse(Medium.STILL);
        boolean strip = one(given, "strip", text -> !text.equals("false")).orElse(false);
        Integer frame = one(given, "frame", Typed::whole).orElse(null);
        int budget = one(given, "budget", Typed::whole).orElse((int) ExportOptions.USUAL_BUDGET);
        if ((strip && medium != Medium.STILL)
                || (frame != null && (strip || medium != Medium.STILL))
                || budget < 1
                || budget > ExportOptions.USUAL_BUDGET) {
            throw new Refusal(
                    400,
                    "usage",
                    "a frame goes only with a still, a strip only with png, and a budget is from 1 to "
                            + ExportOptions.USUAL_BUDGET + "; change the request");
        }
        RenderOptions options = new RenderOptions(
                one(given, "character", text -> text).orElse(null),
                one(given, "clip", text -> text).orElse(null),
                frame,
                one(given, "facing", text -> Typed.named(text, Facing.values())).orElse(Facing.DOWN),
                one(given, "side", text -> Typed.named(text, Side.values())).orElse(Side.OPPONENT),
                one(given, "scale", Typed::scale).orElse(1.0),
                one(given, "filter", text -> Typed.named(text, Filter.values())).orElse(null),
                one(given, "background", Typed::colour).orElse(Argb.CLEAR),
                all(given, "effect", Typed::effect),
                one(given, "rect", Typed::rect).orElse(null));
        return new Query(
                new Catalogue.Key(
                        file, new Outfit(all(given, "variant", text -> text), all(given, "zone", text -> text))),
                one(given, "profile", text -> Typed.named(text, Profile.values(), Profile::id))
                        .orElse(null),
                options,
                new ExportOptions(
                        strip ? Medium.STRIP : medium,
                        false,
                        budget,
                        one(given, "matte", Typed::colour).orElse(Argb.CLEAR),
                        one(given, "loop", text -> Looping.of(!text.equals("false")))
                                .orElse(Looping.AS_IN_THE_GAME)));
    }

    private static <T> Optional<T> one(Map<String, List<String>> given, String name, Function<String, T> reader) {
        return all(given, name, reader).stream().reduce((first, last) -> last);
    }

    private static <T> List<T> all(Map<String, List<String>> given, String name, Function<String, T> reader) {
        try {
            return given.getOrDefault(name, List.of()).stream().map(reader).toList();
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, "usage", name + ": " + e.getMessage() + "; change the request");
        }
    }
}
