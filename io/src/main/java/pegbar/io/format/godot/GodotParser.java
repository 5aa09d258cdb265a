package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.syntax.ParseBudget;
import pegbar.io.syntax.SourceText;
import pegbar.model.check.ProblemCode;

/** Parses the syntax that Godot 3 and 4 use for scenes, resources, project settings and import settings. */
final class GodotParser {
    private static final Pattern NUMBER = Pattern.compile("-?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");
    private static final Pattern WORD = Pattern.compile("[-#]?+\\w++");
    private static final Pattern PACKED = Pattern.compile("(?:Packed|Pool)(?!String)\\w+Array");
    private static final Pattern HEX = Pattern.compile("\\p{XDigit}+");

    private final SourceText source;
    private final String text;
    private final ParseBudget budget;
    private int at;

    private GodotParser(SourceText source) {
        this.source = source;
        text = source.text();
        budget = new ParseBudget(source.name());
    }

    /** The sections in order. Properties before the first header make a section with an empty tag. */
    static List<GodotSection> parse(SourceText source) {
        GodotParser parser = new GodotParser(source);
        List<GodotSection> sections = new ArrayList<>();
        while (parser.skipSpace()) sections.add(parser.section());
        return sections;
    }

    private GodotSection section() {
        int start = at;
        String tag = "";
        Map<String, GodotValue> attributes = new LinkedHashMap<>();
        budget.count();
        if (take('[')) {
            tag = name();
            while (!closes(']', start)) {
                String key = name();
                expect('=', "\"=\" after \"" + key + "\"");
                attributes.put(key, value(0));
            }
        }
        int end = at;
        Map<String, GodotSection.Property> properties = new LinkedHashMap<>();
        while (skipSpace() && text.charAt(at) != '[') {
            int line = at;
            String key = propertyKey();
            properties.put(key, new GodotSection.Property(line, value(0)));
            end = at;
        }
        return new GodotSection(tag, start, end, attributes, properties);
    }

    private String name() {
        skipSpace();
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && "=]".indexOf(text.charAt(at)) < 0) at++;
        if (at == start) throw unexpected("a name");
        return text.substring(start, at);
    }

    private String propertyKey() {
        int start = at;
        if (Stream.of("<<<<<<<", "=======", ">>>>>>>").anyMatch(mark -> text.startsWith(mark, start))) {
            throw unexpected("a property");
        }
        String key;
        if (text.charAt(at) == '"') {
            key = string();
        } else {
            while (at < text.length() && "=\r\n".indexOf(text.charAt(at)) < 0) at++;
            key = text.substring(start, at).strip();
        }
        if (!take('=')) {
            throw source.error(start, "this line is not a property; write it as name = value, or remove it");
        }
        return key;
    }

    private GodotValue value(int depth) {
        budget.count();
        if (depth > Limits.NESTING) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    source.place(at),
                    "values are nested more than " + Limits.NESTING + " deep; check that it is the right file");
        }
        if (!skipSpace()) throw unexpected("a value");
        int start = at;
        if ("&^@".indexOf(text.charAt(at)) >= 0 && text.startsWith("\"", at + 1)) at++;
        if (text.charAt(at) == '"') return finish(GodotValue.Kind.STRING, start, string(), List.of());
        if (take('[')) return finish(GodotValue.Kind.ARRAY, start, "", items(']', start, depth));
        if (take('{')) return finish(GodotValue.Kind.DICTIONARY, start, "", items('}', start, depth));
        String number = match(NUMBER);
        if (!number.isEmpty()) return finish(GodotValue.Kind.NUMBER, start, number, List.of());
        String word = match(WORD);
        if (word.isEmpty()) throw unexpected("a value");
        return wordOrConstructor(word, start, depth);
    }

    private GodotValue wordOrConstructor(String word, int start, int depth) {
        int end = at;
        List<GodotValue> items = new ArrayList<>();
        // A typed collection, such as Array[int]([1, 2]), may name a script among its types.
        if (text.startsWith("[", at) && take('[')) items.addAll(items(']', start, depth));
        if (!take('(')) {
            at = end;
            return finish(GodotValue.Kind.WORD, start, word, List.of());
        }
        if (PACKED.matcher(word).matches()) {
            int close = text.indexOf(')', at);
            if (close < 0) throw unclosed(start, ')');
            String numbers = text.substring(at, close);
            at = close + 1;
            return finish(GodotValue.Kind.PACKED_NUMBERS, start, numbers, List.of());
        }
        items.addAll(items(')', start, depth));
        return finish(GodotValue.Kind.CONSTRUCTOR, start, word, items);
    }

    private GodotValue finish(GodotValue.Kind kind, int start, String contents, List<GodotValue> items) {
        return new GodotValue(kind, start, at, contents, items);
    }

    /** Reads up to a closing bracket. A dictionary has pairs, and so may the constructor of an object. */
    private List<GodotValue> items(char close, int opened, int depth) {
        List<GodotValue> items = new ArrayList<>();
        while (!closes(close, opened)) {
            items.add(value(depth + 1));
            if (close == '}') expect(':', "\":\" after the key");
            if (close == '}' || (close == ')' && take(':'))) items.add(value(depth + 1));
            if (closes(close, opened)) break;
            expect(',', "\",\" or \"" + close + "\"");
        }
        return items;
    }

    private String string() {
        int start = at++;
        StringBuilder contents = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == '"') return contents.toString();
            if (next == '\\' && at < text.length()) contents.appendCodePoint(escaped());
            else contents.append(next);
        }
        throw unclosed(start, '"');
    }

    private int escaped() {
        char letter = text.charAt(at++);
        if (letter != 'u' && letter != 'U') {
            int known = "btnfr".indexOf(letter);
            return known < 0 ? letter : "\b\t\n\f\r".charAt(known);
        }
        int length = letter == 'u' ? 4 : 6;
        String digits = text.substring(at, Math.min(text.length(), at + length));
        if (!HEX.matcher(digits).matches() || Integer.parseInt(digits, 16) > Character.MAX_CODE_POINT) {
            throw unexpected("the " + length + " hexadecimal digits of a character");
        }
        at += digits.length();
        return Integer.parseInt(digits, 16);
    }

    private String match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) return "";
        at = matcher.end();
        return matcher.group();
    }

    private boolean closes(char close, int opened) {
        if (!skipSpace()) throw unclosed(opened, close);
        return take(close);
    }

    private boolean take(char wanted) {
        boolean found = skipSpace() && text.charAt(at) == wanted;
        if (found) at++;
        return found;
    }

    private void expect(char wanted, String inWords) {
        if (!take(wanted)) throw unexpected(inWords);
    }

    /** Skips white space and comments. Returns false at the end of the text. */
    private boolean skipSpace() {
        while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == ';')) {
            at = text.charAt(at) == ';' ? Math.max(at + 1, source.lineEnd(at)) : at + 1;
        }
        return at < text.length();
    }

    private InputException unexpected(String wanted) {
        return source.error(at, "Godot expects " + wanted + " here; correct the line, or restore the file from a copy");
    }

    private InputException unclosed(int opened, char close) {
        return source.error(
                opened,
                "the file ends before the " + close
                        + " that closes this; it may be cut short, so restore it from a copy");
    }
}
