package pegbar.io.format;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.MirroredClips;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.geom.Rect;
import pegbar.model.playtest.GameMovement;

/** One file as it was read, with the place of each value in its text. It never changes: each save patches the original text. */
public interface ParsedFile {
    SourceText source();

    DocumentContent content();

    /** The file's own frames. Asking for them does not start the work of suggesting clips. */
    default Atlas atlas() {
        return Atlas.EMPTY;
    }

    default List<PageRef> pages() {
        return List.of();
    }

    /** The other files that were read as parts of it, and when each was last changed. */
    default Map<Path, FileTime> companionFiles() {
        return Map.of();
    }

    /** The scale that an atlas says it was made at. */
    default double scale() {
        return 1;
    }

    /** The names of the layers that its frames were flattened from. */
    default List<String> layerNames() {
        return List.of();
    }

    /** What is wrong with the text itself. */
    List<Problem> problems();

    /** The text with the difference from {@link #content} patched in. */
    String write(DocumentContent edited);

    FilePosition locate(FieldReference subject);

    default FilePosition locate(Frame frame) {
        return source().place(0);
    }

    /** Where the file names a sheet, if that is not in a field of the character. */
    default Optional<FilePosition> locate(SheetRef sheet) {
        return Optional.empty();
    }

    /** The paths, as written, of the files that it uses for anything other than its characters. */
    default List<String> otherNamedFiles() {
        return List.of();
    }

    /** If a clip can show any region of any image, this makes the entry for one. An empty region stands for the whole image. */
    default Optional<BiFunction<Path, Rect, ListedFrame>> imageCutter() {
        return Optional.empty();
    }

    /** The names of things in the file that are kept, but are no part of its content. */
    default List<String> unknownPartNames() {
        return List.of();
    }

    /** The edited text in its encoding. */
    default SourceText encode(DocumentContent edited) {
        return source().withText(write(edited));
    }

    List<SheetRef> sheets(CharacterDef character);

    /** Why a character's own fields, or its clips, cannot be edited. The text says what to do instead. Empty if they can. */
    default Optional<String> whyReadOnly(CharacterDef character, boolean clips) {
        return Optional.empty();
    }

    /** How the game's own script moves a character, if that can be told. It reads the disk. */
    default Optional<GameMovement> movementOf(CharacterDef character) {
        return Optional.empty();
    }

    /** Completes an edit with the changes that must follow it in the same file, such as the other uses of a renamed clip. */
    default List<CharacterDef> followEdit(List<CharacterDef> before, List<CharacterDef> after) {
        return before.size() == 1 && after.size() == 1
                ? List.of(MirroredClips.followEdit(before.get(0), after.get(0)))
                : after;
    }

    /** What is wrong with the edited characters, by the rules of this format. It is asked again after each edit. */
    default List<Problem> check(CharacterDef character) {
        return List.of();
    }

    /** The syntax in which a user types a value that Pegbar does not understand. */
    default TreeSyntax valueSyntax() {
        return TreeSyntax.JSON;
    }
}
