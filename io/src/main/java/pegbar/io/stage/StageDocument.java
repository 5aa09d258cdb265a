package pegbar.io.stage;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeSyntax;
import pegbar.io.syntax.XmlElement;
import pegbar.model.check.ProblemCode;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;

/** A stage file: how it was read, and what it holds now. The props that a script makes are no part of it. Immutable. */
public final class StageDocument {
    private final StageFile parsed;
    private final StageDef stage;

    private StageDocument(StageFile parsed, StageDef stage) {
        this.parsed = parsed;
        this.stage = stage;
    }

    /**
     * Reads a stage of any of the three engines, told by its content.
     *
     * @throws InputException if the file is damaged or of another kind
     */
    public static StageDocument read(Path file) {
        return read(file, Limits.read(file, Limits.TEXT_BYTES));
    }

    public static StageDocument read(Path file, byte[] bytes) {
        SourceText source = SourceText.decode(file.toString(), bytes);
        StageFile parsed = parse(source, Document.baseNameOf(file))
                .orElseThrow(() -> new InputException(
                        ProblemCode.UNKNOWN_FORMAT,
                        file,
                        "this is not a stage of Psych Engine, V-Slice or Codename Engine; choose a JSON or XML file in"
                                + " the mod's stages folder"));
        if (!(parsed.stage().zoom() > 0)) {
            throw source.error(0, "the stage's zoom is not above 0, so the game shows nothing; set it to about 1");
        }
        return new StageDocument(parsed, parsed.stage());
    }

    /** The stage that a game uses when it has no file for an id. Its text is what a new file would hold. */
    public static StageDocument blank(String id, StageEngine engine) {
        String text =
                switch (engine) {
                    case PSYCH -> """
                        {"defaultZoom": 0.9, "boyfriend": [770, 100], "girlfriend": [400, 130], "opponent": [100, 100]}
                        """;
                    case V_SLICE -> """
                        {"version": "1.0.0", "props": [], "characters": {
                          "bf": {"position": [989.5, 885]}, "dad": {"position": [335, 885]}, "gf": {"position": [751.5, 787]}}}
                        """;
                    case CODENAME -> "<stage>\n</stage>\n";
                };
        StageFile parsed = parse(SourceText.of(id, text), id).orElseThrow();
        return new StageDocument(parsed, parsed.stage());
    }

    private static Optional<StageFile> parse(SourceText source, String id) {
        SniffedText text = SniffedText.of(source, id);
        XmlElement xml = text.xml();
        if (xml != null && xml.name().equals("stage")) return Optional.of(new CodenameStageFile(source, xml, id));
        return text.tree(TreeSyntax.JSON).flatMap(tree -> {
            if (PsychStageFile.matches(tree.root())) return Optional.of(new PsychStageFile(tree, id));
            return VSliceStageFile.matches(tree.root()) ? Optional.of(new VSliceStageFile(tree, id)) : Optional.empty();
        });
    }

    public StageDef stage() {
        return stage;
    }

    /** The document after an edit from {@link pegbar.model.stage.StageEdits} of its {@link #stage}. */
    public StageDocument with(StageDef edited) {
        return new StageDocument(parsed, edited);
    }

    /** The bytes that were read, with only the edited values replaced. */
    public byte[] bytes() {
        SourceText source = parsed.source();
        return (stage.equals(parsed.stage()) ? source : source.withText(parsed.write(stage))).bytes();
    }

    /** The format's name in JSON output. */
    public String formatId() {
        return switch (stage.engine()) {
            case PSYCH -> "psych-stage";
            case V_SLICE -> "vslice-stage";
            case CODENAME -> "codename-stage";
        };
    }

    StageFile parsed() {
        return parsed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StageDocument that && parsed.equals(that.parsed) && stage.equals(that.stage);
    }

    @Override
    public int hashCode() {
        return stage.hashCode();
    }
}
