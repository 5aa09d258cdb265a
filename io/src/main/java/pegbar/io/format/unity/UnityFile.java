package pegbar.io.format.unity;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** A Unity clip with the sheets that it uses, or a sheet with the clips that use it. Either is one character. */
final class UnityFile implements ParsedFile {
    private static final String READ_ONLY =
            "Pegbar only reads Unity files; change this in Unity, or pack it to another format and change that";

    private final SourceText source;
    private final DocumentContent content;
    private final List<SheetRef> sheets;
    private final List<Problem> problems;
    private final List<String> leftOut;
    private final Map<Path, FileTime> companions;

    private UnityFile(SourceText source, String name, UnityClips found, CompanionFiles near) {
        this.source = source;
        sheets = found.sheets().stream()
                .map(sheet -> SheetRef.ofImage(sheet.image(), sheet.image(), sheet))
                .toList();
        problems = List.copyOf(found.problems());
        leftOut = found.leftOut();
        companions = near.filesRead();
        Fields none = Fields.withDefaults(UnityEngine.CHARACTER);
        Fields fields = found.sheets().stream()
                .findFirst()
                .map(first -> none.put(UnityEngine.PIXELATED, FieldValue.of(first.pixelated()))
                        .put(UnityEngine.PIXELS_PER_UNIT, FieldValue.of(first.pixelsPerUnit())))
                .orElse(none);
        content = new DocumentContent(
                List.of(new CharacterDef(0, name, UnityEngine.INSTANCE, fields, UnityEngine.CLIP, found.clips())),
                Atlas.EMPTY);
    }

    static UnityFile ofClip(SniffedText file, CompanionFiles near) {
        UnityClips found = new UnityClips(near);
        found.addClip(YamlNode.parse(file.source()), file.baseName());
        return new UnityFile(file.source(), file.baseName(), found, near);
    }

    /** The name of a {@code .meta} file without its ending is the name of its image. */
    static UnityFile ofSheet(SniffedText file, CompanionFiles near) {
        YamlNode meta = YamlNode.parse(file.source());
        UnityClips found = new UnityClips(near);
        found.addSheet(meta.get("guid").text(), UnitySheet.of(file.baseName(), meta));
        return new UnityFile(file.source(), file.baseName().replaceFirst("\\.[^.]*$", ""), found, near);
    }

    @Override
    public SourceText source() {
        return source;
    }

    @Override
    public DocumentContent content() {
        return content;
    }

    @Override
    public Map<Path, FileTime> companionFiles() {
        return companions;
    }

    @Override
    public List<Problem> problems() {
        return problems;
    }

    @Override
    public List<String> unknownPartNames() {
        return leftOut;
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        return sheets;
    }

    @Override
    public Optional<String> whyReadOnly(CharacterDef character, boolean clips) {
        return Optional.of(READ_ONLY);
    }

    @Override
    public String write(DocumentContent edited) {
        if (edited.equals(content)) return source.text();
        throw new InputException(ProblemCode.CANNOT_HOLD, FilePosition.of(source.name()), READ_ONLY);
    }

    @Override
    public FilePosition locate(FieldReference subject) {
        return source.place(0);
    }
}
