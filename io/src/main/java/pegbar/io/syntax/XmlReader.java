package pegbar.io.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pegbar.io.Limits;

/**
 * Parses XML as Haxe does, because games load it with Haxe. It accepts bare {@code &}, {@code <} and {@code >} in
 * values, attributes with no space between them, and {@code --} in comments. A doctype is skipped, so no entity is ever
 * defined or fetched.
 */
public final class XmlReader {
    private static final Pattern ENTITY =
            Pattern.compile("&(?:(lt|gt|amp|quot|apos)|#(\\d{1,7})|#x(\\p{XDigit}{1,6}));");
    private static final Pattern COMMENT_OR_CDATA = Pattern.compile("<!--.*?-->|<!\\[CDATA\\[(.*?)]]>", Pattern.DOTALL);
    private static final Map<String, String> NAMED =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");

    private final SourceText source;
    private final String text;
    private final ParseBudget budget;
    private int at;

    private XmlReader(SourceText source) {
        this.source = source;
        this.text = source.text();
        budget = new ParseBudget(source.name());
    }

    /** Returns the first element of the text. The rest of the text must be well formed too. */
    public static XmlElement parse(SourceText source) {
        XmlReader reader = new XmlReader(source);
        List<XmlElement> top = reader.children(0);
        if (reader.at < reader.text.length()) {
            throw source.error(reader.at, "this closes an element that was never opened; remove it");
        }
        if (top.isEmpty()) {
            throw source.error(
                    reader.at, "the file holds no XML element; it may be cut short, so restore or export it again");
        }
        return top.get(0);
    }

    /** Returns the text inside an element that has no child elements, without comments and with entities decoded. */
    public static String text(SourceText source, XmlElement element) {
        String all = source.text();
        int lastAttributeEnd = element.attributes().stream()
                .mapToInt(XmlElement.Attribute::valueEnd)
                .max()
                .orElse(element.start());
        int from = all.indexOf('>', lastAttributeEnd) + 1;
        if (from == element.end() || !element.children().isEmpty()) return "";
        String inside = all.substring(from, all.lastIndexOf('<', element.end() - 1));
        StringBuilder text = new StringBuilder();
        Matcher markup = COMMENT_OR_CDATA.matcher(inside);
        int copied = 0;
        while (markup.find()) {
            text.append(decode(inside.substring(copied, markup.start())));
            if (markup.group(1) != null) text.append(markup.group(1));
            copied = markup.end();
        }
        return text.append(decode(inside.substring(copied))).toString();
    }

    /** Reads elements up to a closing tag or the end of the text. */
    private List<XmlElement> children(int depth) {
        List<XmlElement> children = new ArrayList<>();
        while (true) {
            int next = text.indexOf('<', at);
            at = next < 0 ? text.length() : next;
            if (next < 0 || text.startsWith("</", at)) return List.copyOf(children);
            if (text.startsWith("<!--", at)) {
                skipPast("-->", "comment");
            } else if (text.startsWith("<![CDATA[", at)) {
                skipPast("]]>", "CDATA section");
            } else if (text.startsWith("<?", at)) {
                skipPast("?>", "declaration");
            } else if (text.startsWith("<!", at)) {
                skipDoctype();
            } else {
                children.add(element(depth));
            }
        }
    }

    private XmlElement element(int depth) {
        int start = at++;
        if (depth >= Limits.NESTING) {
            throw source.error(
                    start,
                    "elements are nested more than " + Limits.NESTING
                            + " deep; check for tags that lack their closing /");
        }
        String name = name(start);
        List<XmlElement.Attribute> attributes = new ArrayList<>();
        Set<String> names = new HashSet<>();
        while (next(start) != '>' && next(start) != '/') {
            XmlElement.Attribute attribute = attribute(start);
            attributes.add(attribute);
            if (!names.add(attribute.name())) {
                throw source.error(
                        attribute.start(), "the attribute " + attribute.name() + " is given twice; remove one");
            }
        }
        boolean empty = next(start) == '/';
        if (empty) at++;
        require('>', start);
        List<XmlElement> children = empty ? List.of() : children(depth + 1);
        if (!empty) close(name, start);
        return new XmlElement(name, start, at, List.copyOf(attributes), children);
    }

    private void close(String name, int start) {
        if (at >= text.length()) throw source.unexpectedEndError("<" + name + "> element", start);
        int tag = at;
        at += 2;
        String closed = name(tag);
        require('>', tag);
        if (!closed.equals(name)) {
            throw source.error(
                    tag,
                    "</" + closed + "> does not close the <" + name + "> on line "
                            + source.place(start).line() + "; close that element first");
        }
    }

    private XmlElement.Attribute attribute(int tag) {
        int start = at;
        String name = name(tag);
        require('=', tag);
        char quote = next(tag);
        if (quote != '"' && quote != '\'') {
            throw source.error(at, "the value of " + name + " has no quotes; put it in double quotes");
        }
        int valueStart = at + 1;
        int valueEnd = text.indexOf(quote, valueStart);
        if (valueEnd < 0) throw source.unexpectedEndError("tag", tag);
        at = valueEnd + 1;
        budget.count();
        return new XmlElement.Attribute(
                name, decode(text.substring(valueStart, valueEnd)), start, valueStart, valueEnd);
    }

    private static String decode(String value) {
        if (value.indexOf('&') < 0) return value;
        return ENTITY.matcher(value).replaceAll(found -> {
            if (found.group(1) != null) return requireNonNull(NAMED.get(found.group(1)));
            int point =
                    found.group(2) != null ? Integer.parseInt(found.group(2)) : Integer.parseInt(found.group(3), 16);
            return Matcher.quoteReplacement(
                    Character.isValidCodePoint(point) ? Character.toString(point) : found.group());
        });
    }

    private String name(int tag) {
        budget.count();
        int start = at;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || ":._-".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        if (at >= text.length()) throw source.unexpectedEndError("tag", tag);
        if (at == start) throw source.error(at, "a name should be here; check the quotes and brackets of this tag");
        return text.substring(start, at);
    }

    private void require(char expected, int tag) {
        if (next(tag) != expected) {
            throw source.error(at, expected + " should be here; check the quotes and brackets of this tag");
        }
        at++;
    }

    /** Skips white space, and returns the next character. */
    private char next(int tag) {
        while (at < text.length() && text.charAt(at) <= ' ') at++;
        if (at >= text.length()) throw source.unexpectedEndError("tag", tag);
        return text.charAt(at);
    }

    private void skipPast(String end, String what) {
        int found = text.indexOf(end, at + 2);
        if (found < 0) throw source.unexpectedEndError(what, at);
        at = found + end.length();
    }

    private void skipDoctype() {
        int start = at;
        int brackets = 0;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '>' && brackets <= 0) return;
            brackets += c == '[' ? 1 : c == ']' ? -1 : 0;
        }
        throw source.unexpectedEndError("doctype", start);
    }
}
