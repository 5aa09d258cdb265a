package pegbar.io.format.unity;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.syntax.ParseBudget;
import pegbar.io.syntax.SourceText;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;

/**
 * A YAML value: a text, a mapping or a list. Every scalar stays text, because Unity's ids do not fit in a double.
 *
 * @param place where the value starts
 */
record YamlNode(FilePosition place, String text, Map<String, YamlNode> members, List<YamlNode> items) {
    /** Characters that YAML forbids, such as the marks for bytes that are not UTF-8. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cs}\\p{Cc}&&[^\\t\\r\\n]]");

    /** Parses the first document of a text. Aliases are not followed, and Unity writes none. */
    static YamlNode parse(SourceText source) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit((int) Limits.TEXT_BYTES)
                // The parser fails when an emoji lies across the end of its buffer, so the buffer holds the whole text.
                .setBufferSize(source.text().length() + 1)
                .build();
        // A no-break space after a key would make the key and its value one text.
        String text = source.text().replace(":\u00A0", ": ");
        try {
            Iterator<Event> events = new Parse(settings)
                    .parseString(FORBIDDEN.matcher(text).replaceAll("\uFFFD"))
                    .iterator();
            Event event = events.next();
            while (event.getEventId() != Event.ID.DocumentStart && events.hasNext()) event = events.next();
            if (!events.hasNext()) throw source.error(0, "the file holds no values; restore it from a copy");
            return new Builder(source, events).node(events.next(), 0);
        } catch (YamlEngineException | NumberFormatException e) {
            Optional<MarkedYamlEngineException> marked = Optional.of(e)
                    .filter(MarkedYamlEngineException.class::isInstance)
                    .map(MarkedYamlEngineException.class::cast);
            throw new InputException(
                    ProblemCode.SYNTAX,
                    place(source, marked.flatMap(MarkedYamlEngineException::getProblemMark)),
                    "this is not valid YAML"
                            + marked.map(error -> " (" + error.getProblem() + ")")
                                    .orElse("") + "; correct the line, or restore the file from a copy");
        }
    }

    private static FilePosition place(SourceText source, Optional<Mark> mark) {
        return mark.map(at -> new FilePosition(source.name(), at.getLine() + 1, at.getColumn() + 1))
                .orElseGet(() -> source.place(0));
    }

    /** The value of a key. A key that is missing gives an empty value, which has this node's place. */
    YamlNode get(String key) {
        YamlNode value = members.get(key);
        return value != null ? value : new YamlNode(place, "", Map.of(), List.of());
    }

    /** The number under a key, or the fallback if the key is missing. */
    double number(String key, double fallback) {
        YamlNode value = get(key);
        if (value.text.isEmpty()) return fallback;
        return DecimalText.parse(value.text)
                .orElseThrow(() -> new InputException(
                        ProblemCode.BAD_VALUE,
                        value.place,
                        "the value of " + key + " is not a number; correct it, or save the file again in Unity"));
    }

    /** Builds nodes from the parser's events, within Pegbar's limits. */
    private static final class Builder {
        private final SourceText source;
        private final Iterator<Event> events;
        private final ParseBudget budget;

        Builder(SourceText source, Iterator<Event> events) {
            this.source = source;
            this.events = events;
            budget = new ParseBudget(source.name());
        }

        YamlNode node(Event first, int depth) {
            budget.count();
            FilePosition place = place(source, first.getStartMark());
            if (depth >= Limits.NESTING) {
                throw new InputException(
                        ProblemCode.SYNTAX,
                        place,
                        "values are nested more than " + Limits.NESTING
                                + " deep; check the brackets and the indentation");
            }
            if (first.getEventId() == Event.ID.MappingStart) {
                Map<String, YamlNode> members = new LinkedHashMap<>();
                for (Event key = events.next(); key.getEventId() != Event.ID.MappingEnd; key = events.next()) {
                    members.put(node(key, depth + 1).text, node(events.next(), depth + 1));
                }
                return new YamlNode(place, "", members, List.of());
            }
            if (first.getEventId() == Event.ID.SequenceStart) {
                List<YamlNode> items = new ArrayList<>();
                for (Event item = events.next(); item.getEventId() != Event.ID.SequenceEnd; item = events.next()) {
                    items.add(node(item, depth + 1));
                }
                return new YamlNode(place, "", Map.of(), items);
            }
            return new YamlNode(
                    place, first instanceof ScalarEvent scalar ? scalar.getValue() : "", Map.of(), List.of());
        }
    }
}
