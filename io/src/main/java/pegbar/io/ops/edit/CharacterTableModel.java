package pegbar.io.ops.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/**
 * Presents a file's characters as the rows of a table, and edits many cells at once. Either all edits apply, or none
 * does.
 */
public final class CharacterTableModel {
    private static final Pattern RELATIVE = Pattern.compile("\\s*+([*/]|[+-]=)(.+)");

    /**
     * A field of every character, or of the clip with one name in every character.
     *
     * @param clip the clip's name, or empty for a field of the character itself
     */
    public record Column(String clip, FieldSpec spec) {
        /** Returns the column's heading in a spreadsheet, such as {@code Walk.frame_time}. */
        public String key() {
            return clip.isEmpty() ? spec.key() : clip + "." + spec.key();
        }

        public String title() {
            return clip.isEmpty() ? spec.label() : clip;
        }

        /**
         * Returns a character's value in this column. It is empty if the character lacks the clip, or its format lacks
         * the field.
         */
        public Optional<FieldValue> of(CharacterDef character) {
            return (clip.isEmpty()
                            ? Optional.of(character.fields())
                            : character.clipNamed(clip).map(Clip::fields))
                    .flatMap(fields -> fields.spec(spec.key()).map(fields::get));
        }
    }

    /** The text typed for one cell: a value, or for a number {@code *1.1}, {@code /2}, {@code +=5} or {@code -=5}. */
    public record CellInput(int character, Column column, String text) {}

    private CharacterTableModel() {}

    /**
     * Returns the columns in this order: the name, the stats, each clip's frame time or rate, and then the other
     * fields.
     */
    public static List<Column> columns(Document document) {
        Map<String, Column> all = new LinkedHashMap<>();
        List<Column> rest = new ArrayList<>();
        for (CharacterDef character : document.characters()) {
            for (FieldSpec spec : character.fields().specs()) {
                boolean leading = Set.of(
                                FieldRole.NAME,
                                FieldRole.TITLE,
                                FieldRole.HEALTH,
                                FieldRole.SPEED,
                                FieldRole.RUN_MULTIPLIER)
                        .contains(spec.role());
                if (leading) all.putIfAbsent(spec.key(), new Column("", spec));
                if (!leading && spec.role() != FieldRole.HOUSEKEEPING) rest.add(new Column("", spec));
            }
            for (Clip clip : character.clips()) {
                Column pace = new Column(
                        clip.name(),
                        clip.fields()
                                .spec(FieldRole.FRAME_TIME)
                                .or(() -> clip.fields().spec(FieldRole.FPS))
                                .orElseThrow());
                if (!clip.name().isEmpty()) all.putIfAbsent(pace.key(), pace);
            }
        }
        rest.forEach(column -> all.putIfAbsent(column.key(), column));
        return List.copyOf(all.values());
    }

    /**
     * Applies the entries. An entry for a clip that its character lacks is skipped.
     *
     * @throws InputException if the text for a cell is not valid
     */
    public static Document apply(Document document, List<CellInput> entries) {
        Map<Integer, CharacterDef> byId = new LinkedHashMap<>();
        document.characters().forEach(character -> byId.put(character.id(), character));
        for (CellInput cellInput : entries) {
            CharacterDef character = requireNonNull(byId.get(cellInput.character));
            Column column = cellInput.column;
            Clip clip = character
                    .clipNamed(column.clip)
                    .filter(any -> !column.clip.isEmpty())
                    .orElse(null);
            if (clip == null && !column.clip.isEmpty()) continue;
            FieldSpec spec = clip != null
                    ? column.spec
                    : character.fields().spec(column.spec.key()).orElse(column.spec);
            String text = absolute(cellInput.text, column.of(character));
            boolean absent = clip == null && character.fields().spec(spec.key()).isEmpty();
            CharacterDef ready =
                    absent ? character.withFields(character.fields().put(spec, spec.defaultValue())) : character;
            byId.put(
                    character.id(),
                    FieldAssignments.parseEdit(document, ready, clip, spec, text)
                            .apply(ready));
        }
        return document.withCharacters(List.copyOf(byId.values()));
    }

    /**
     * Parses cells that were copied from a spreadsheet. With a heading row, cells are matched by column heading, and by
     * character name if there is a name column. Otherwise they are placed in order from the first row and column given.
     *
     * @param rows the characters in the order shown, from the first that is selected
     */
    public static List<CellInput> parsePastedCells(
            Document document, String text, List<CharacterDef> rows, List<Column> columns, List<Column> all) {
        List<List<String>> cells = text.lines()
                .map(line -> Stream.of(line.split("\t", -1))
                        .map(CharacterTableModel::unquoted)
                        .toList())
                .toList();
        if (cells.isEmpty()) return List.of();
        List<Optional<Column>> named = cells.get(0).stream()
                .map(heading -> all.stream()
                        .filter(column ->
                                heading.equalsIgnoreCase(column.key()) || heading.equalsIgnoreCase(column.title()))
                        .findFirst())
                .toList();
        boolean headed =
                cells.size() > 1 && 2 * named.stream().flatMap(Optional::stream).count() > named.size();
        List<Optional<Column>> targets =
                headed ? named : columns.stream().map(Optional::of).toList();
        int nameAt = !headed
                ? -1
                : named.stream()
                        .map(column -> column.filter(one -> one.spec.role() == FieldRole.NAME)
                                .isPresent())
                        .toList()
                        .indexOf(true);
        Map<String, CharacterDef> byName = document.characters().stream()
                .collect(Collectors.toMap(CharacterDef::name, Function.identity(), (first, later) -> first));
        List<CellInput> entries = new ArrayList<>();
        List<List<String>> body = cells.subList(headed ? 1 : 0, cells.size());
        for (int row = 0; row < body.size(); row++) {
            List<String> line = body.get(row);
            if (line.stream().allMatch(String::isEmpty)) continue;
            String name = nameAt >= 0 && nameAt < line.size() ? line.get(nameAt) : "";
            CharacterDef character = nameAt >= 0 ? byName.get(name) : row < rows.size() ? rows.get(row) : null;
            if (character == null || (!headed && line.size() > targets.size())) {
                throw new InputException(
                        ProblemCode.BAD_VALUE,
                        FilePosition.of("row " + (row + 1) + " of the clipboard"),
                        (nameAt >= 0 ? "there is no character \"" + name + "\"" : "it runs past the edge of the table")
                                + "; add the character first, or paste at another cell");
            }
            for (int i = 0; i < Math.min(line.size(), targets.size()); i++) {
                if (i != nameAt && !line.get(i).isEmpty() && targets.get(i).isPresent()) {
                    entries.add(new CellInput(character.id(), targets.get(i).get(), line.get(i)));
                }
            }
        }
        return entries;
    }

    /**
     * Formats cells for pasting into a spreadsheet. A text that the spreadsheet would run as a formula is marked as
     * text.
     */
    public static String toSpreadsheetText(List<CharacterDef> rows, List<Column> columns, boolean headed) {
        Stream<Stream<String>> lines = rows.stream()
                .map(row -> columns.stream()
                        .map(column -> column.of(row)
                                .map(value ->
                                        value instanceof FieldValue.Text ? quoted(value.display()) : value.display())
                                .orElse("")));
        return Stream.concat(
                        headed ? Stream.of(columns.stream().map(column -> quoted(column.key()))) : Stream.empty(),
                        lines)
                .map(line -> line.map(cell -> cell.replaceAll("[\t\r\n]", " ")).collect(Collectors.joining("\t")))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static String quoted(String text) {
        return text.matches("(?s)[=+@-].*") ? "'" + text : text;
    }

    private static String unquoted(String cell) {
        String text = cell.strip();
        if (text.matches("'[=+@-].*")) return text.substring(1);
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
                ? text.substring(1, text.length() - 1).replace("\"\"", "\"")
                : text;
    }

    private static String absolute(String typed, Optional<FieldValue> old) {
        Matcher relative = RELATIVE.matcher(typed);
        if (!(old.orElse(null) instanceof FieldValue.NumberValue was)
                || !relative.matches()
                || DecimalText.parse(relative.group(2)).isEmpty()) {
            return typed;
        }
        double by = DecimalText.parse(relative.group(2)).orElseThrow();
        return DecimalText.formatRounded(
                switch (relative.group(1)) {
                    case "*" -> was.number() * by;
                    case "/" -> was.number() / by;
                    case "+=" -> was.number() + by;
                    default -> was.number() - by;
                },
                4);
    }
}
