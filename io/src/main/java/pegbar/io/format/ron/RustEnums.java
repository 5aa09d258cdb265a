package pegbar.io.format.ron;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;

/** Reads the animation names that a Bevy game accepts from the enum in its Rust source. */
final class RustEnums {
    /** Enough to climb from {@code src/assets/characters} to the crate's own folder. */
    private static final int LEVELS = 4;

    private static final int SOURCE_DEPTH = 6;
    private static final Pattern NOT_CODE = Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|#\\[[^\\]]*+\\]");
    private static final Pattern ENUM = Pattern.compile("\\benum\\s++(\\w++)\\s*+\\{([^{}]*+)\\}");
    private static final Pattern VARIANT = Pattern.compile("(?:^|,)\\s*+(\\w++)");

    private RustEnums() {}

    /**
     * The variants of {@code AnimationType}, or else of the enum with "Anim" in its name that has most of the names in
     * use. It is empty if the file is in no crate, or the crate has no such enum.
     */
    static Optional<List<String>> animationNames(CompanionFiles near, List<String> inUse) {
        String up = "";
        for (int level = 0; level < LEVELS; level++, up += "../") {
            if (!near.has(up + "Cargo.toml")) continue;
            try {
                return in(near, up + "src", inUse);
            } catch (InputException e) {
                // The characters can be opened without their game's source.
                return Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static Optional<List<String>> in(CompanionFiles near, String folder, List<String> inUse) {
        List<List<String>> candidates = new ArrayList<>();
        for (String name : near.names(folder, SOURCE_DEPTH)) {
            if (!name.endsWith(".rs")) continue;
            String source = new String(near.bytes(folder + "/" + name), UTF_8);
            Matcher found = ENUM.matcher(NOT_CODE.matcher(source).replaceAll(" "));
            while (found.find()) {
                List<String> variants = VARIANT.matcher(found.group(2))
                        .results()
                        .map(variant -> variant.group(1))
                        .toList();
                if (found.group(1).equals("AnimationType")) return Optional.of(variants);
                if (found.group(1).contains("Anim") && variants.stream().anyMatch(inUse::contains)) {
                    candidates.add(variants);
                }
            }
        }
        return candidates.stream()
                .max(Comparator.comparingLong(
                        variants -> variants.stream().filter(inUse::contains).count()));
    }
}
