package pegbar.io.format.own;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;

/** Pegbar's own character, {@code NAME.character.json}. */
public final class NativeFormat extends CharacterFormat {
    public NativeFormat() {
        super(
                "native",
                "Pegbar character",
                List.of(".json"),
                FormatTrait.SUGGESTED_TAG_CLIPS,
                FormatTrait.LAYERS,
                FormatTrait.RELATIVE_SHEET_PATHS);
    }

    @Override
    public Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return NativeFile.read(file);
    }

    @Override
    public String newFileEnding() {
        return ".character.json";
    }

    @Override
    public boolean isCertainlyOwnFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(newFileEnding());
    }

    @Override
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return text.get().contains("\"format_version\"")
                && (isCertainlyOwnFile(file)
                        || text.get().contains("\"sheets\"")
                        || text.get().contains("\"layers\""));
    }

    @Override
    public String blankText() {
        return NativeFile.blank();
    }

    @Override
    public Optional<EngineLayout> layout() {
        return Optional.of(new NativeLayout(this));
    }
}
