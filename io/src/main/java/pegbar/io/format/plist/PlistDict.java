package pegbar.io.format.plist;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.SniffedText;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;

/** A {@code <dict>} of a property list, with the place of each key and value. */
record PlistDict(SourceText source, XmlElement element, List<Entry> entries) {
    /** A number as cocos2d reads it from a text such as <code>{{1, 2}, {3, 4}}</code>. */
    static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d{1,2})?");

    /** One key, and the value that follows it. */
    record Entry(String name, XmlElement key, XmlElement value) {}

    /** The dictionary at the top of a file, if the file is a property list. */
    static Optional<PlistDict> root(SniffedText file) {
        return Optional.ofNullable(file.xml()).flatMap(xml -> root(file.source(), xml));
    }

    static Optional<PlistDict> root(SourceText source, XmlElement xml) {
        if (!xml.name().equals("plist")) return Optional.empty();
        return xml.children().stream()
                .limit(1)
                .filter(PlistDict::isDict)
                .findFirst()
                .map(dict -> of(source, dict));
    }

    static boolean isDict(XmlElement element) {
        return element.name().equals("dict");
    }

    static PlistDict of(SourceText source, XmlElement dict) {
        List<XmlElement> children = dict.children();
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < children.size(); i += 2) {
            XmlElement key = children.get(i);
            if (!key.name().equals("key")) {
                throw source.error(key.start(), "this value has no <key> before it; add the key, or remove the value");
            }
            if (i + 1 == children.size() || children.get(i + 1).name().equals("key")) {
                throw source.error(key.start(), "this key has no value after it; add the value, or remove the key");
            }
            entries.add(new Entry(XmlReader.text(source, key), key, children.get(i + 1)));
        }
        return new PlistDict(source, dict, entries);
    }

    /** The entry with a key. If the key is repeated, the last one counts. */
    Optional<Entry> entry(String key) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).name.equals(key)) return Optional.of(entries.get(i));
        }
        return Optional.empty();
    }

    boolean has(String key) {
        return entry(key).isPresent();
    }

    Optional<PlistDict> dict(String key) {
        return entry(key).map(Entry::value).filter(PlistDict::isDict).map(dict -> of(source, dict));
    }

    /** The text of a value, or an empty text if the key is missing. */
    String text(String key) {
        return entry(key).map(entry -> XmlReader.text(source, entry.value)).orElse("");
    }

    boolean isTrue(String key) {
        return entry(key).filter(entry -> entry.value.name().equals("true")).isPresent()
                || !Set.of("", "0", "false").contains(text(key).strip());
    }

    /** All the numbers in the text of a value. */
    List<Double> numbers(String key) {
        return NUMBER.matcher(text(key))
                .results()
                .map(number -> Double.valueOf(number.group()))
                .filter(Double::isFinite)
                .toList();
    }

    /** The items of an array, or none if the key is missing. */
    List<XmlElement> items(String key) {
        return entry(key).map(entry -> entry.value.children()).orElse(List.of());
    }

    String sourceOf(XmlElement part) {
        return source.text().substring(part.start(), part.end());
    }

    /** The white space before an element, such as a line break and an indent. */
    String spaceBefore(XmlElement part) {
        int from = part.start();
        while (from > 0 && source.text().charAt(from - 1) <= ' ') from--;
        return source.text().substring(from, part.start());
    }

    /** Gives a key a value, which is a whole XML element. A null value removes the key. */
    void put(String key, @Nullable String value, TextReplacements changes) {
        Entry old = entry(key).orElse(null);
        if (old != null && value != null) {
            changes.replace(old.value.start(), old.value.end(), value);
        } else if (old != null) {
            changes.delete(old.key.start() - spaceBefore(old.key).length(), old.value.end());
        } else if (value != null) {
            Entry last = entries.get(entries.size() - 1);
            changes.insert(
                    last.value.end(),
                    spaceBefore(last.key) + PlistWriter.element("key", key) + spaceBefore(last.value) + value);
        }
    }

    /**
     * Changes a value from one element to another. If the file has the value, and the two differ only in some of their
     * numbers, then only those numbers are replaced, so that the file's own spacing stays.
     */
    void change(String key, @Nullable String before, @Nullable String after, TextReplacements changes) {
        if (Objects.equals(before, after)) return;
        XmlElement old = entry(key).map(Entry::value).orElse(null);
        List<MatchResult> written = old == null ? List.of() : numbersIn(sourceOf(old));
        List<MatchResult> was = before == null ? List.of() : numbersIn(before);
        List<MatchResult> now = after == null ? List.of() : numbersIn(after);
        if (old == null
                || now.isEmpty()
                || now.size() > 4
                || was.size() != now.size()
                || written.size() != now.size()
                || !sameElement(old, after)) {
            put(key, after, changes);
            return;
        }
        for (int i = 0; i < now.size(); i++) {
            if (was.get(i).group().equals(now.get(i).group())) continue;
            changes.replace(
                    old.start() + written.get(i).start(),
                    old.start() + written.get(i).end(),
                    now.get(i).group());
        }
    }

    /** Whether the old element can hold the new value. A real number can hold a whole one, but not the reverse. */
    private static boolean sameElement(XmlElement old, @Nullable String value) {
        return value != null && (!old.name().equals("integer") || value.startsWith("<integer>"));
    }

    private static List<MatchResult> numbersIn(String text) {
        return NUMBER.matcher(text).results().toList();
    }

    /** Where the white space and the comments above an entry start. */
    int leadStart(int entry) {
        return entry == 0
                ? source.text().indexOf('>', element.start()) + 1
                : entries.get(entry - 1).value.end();
    }
}
