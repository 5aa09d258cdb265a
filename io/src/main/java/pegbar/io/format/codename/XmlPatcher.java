package pegbar.io.format.codename;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pegbar.io.format.XmlValues;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** Makes a Codename text say what an edited character says. A new clip takes after its neighbour. */
final class XmlPatcher {
    private final SourceText source;
    private final XmlElement root;
    private final List<XmlElement> anims;
    private final TextReplacements replacements = new TextReplacements();

    XmlPatcher(SourceText source, XmlElement root) {
        this.source = source;
        this.root = root;
        anims = CodenameFile.anims(root);
    }

    String patch(CharacterDef character) {
        attributes(root, character.fields(), replacements);
        BitSet kept = new BitSet();
        List<Clip> waiting = new ArrayList<>();
        for (Clip clip : character.clips()) {
            if (clip.id() < kept.length()) {
                waiting.add(clip);
                continue;
            }
            insert(waiting, kept.length() - 1, clip.id());
            kept.set(clip.id());
            attributes(anims.get(clip.id()), clip.fields(), replacements);
        }
        insert(waiting, kept.length() - 1, -1);
        for (int id = kept.nextClearBit(0); id < anims.size(); id = kept.nextClearBit(id + 1)) remove(anims.get(id));
        return replacements.applyTo(source.text());
    }

    /** Writes the waiting clips after a kept one, or else before one, or else at the end. */
    private void insert(List<Clip> waiting, int previous, int next) {
        if (waiting.isEmpty()) return;
        int neighbour = previous >= 0 ? previous : Math.max(0, next);
        String gap = source.newline()
                + (anims.isEmpty()
                        ? source.indent(root.start()) + "\t"
                        : source.indent(anims.get(neighbour).start()));
        String text = waiting.stream()
                .map(clip -> spell(clip, clip.id() >= 0 ? clip.id() : neighbour))
                .collect(Collectors.joining(gap));
        waiting.clear();
        if (previous >= 0) {
            int end = anims.get(previous).end();
            replacements.insert(
                    restOfLine(end).matches("\\s*+(<!--((?!-->).)*+-->\\s*+)?") ? source.lineEnd(end) : end,
                    gap + text);
        } else if (next >= 0) {
            replacements.insert(anims.get(next).start(), text + gap);
        } else if (source.text().startsWith("/>", root.end() - 2)) {
            replacements.replace(
                    root.end() - 2, root.end(), ">" + gap + text + source.newline() + "</" + root.name() + ">");
        } else {
            int close = source.text().lastIndexOf("</", root.end() - 1);
            boolean ownLine =
                    source.text().substring(source.lineStart(close), close).isBlank();
            replacements.insert(
                    ownLine ? source.lineStart(close) : close,
                    (ownLine ? gap.substring(source.newline().length()) : gap) + text + source.newline());
        }
    }

    private String spell(Clip clip, int model) {
        XmlElement old = anims.isEmpty() ? null : anims.get(model);
        String pattern = old == null || (clip.id() < 0 && !old.children().isEmpty())
                ? "<" + CodenameFile.ANIM + "/>"
                : source.text().substring(old.start(), old.end());
        TextReplacements own = new TextReplacements();
        attributes(XmlReader.parse(SourceText.of(source.name(), pattern)), clip.fields(), own);
        return own.applyTo(pattern);
    }

    private void remove(XmlElement element) {
        int line = source.lineStart(element.start());
        boolean alone = source.text().substring(line, element.start()).isBlank()
                && restOfLine(element.end()).isBlank();
        replacements.delete(alone ? line : element.start(), alone ? source.nextLine(element.end()) : element.end());
    }

    private String restOfLine(int from) {
        return source.text().substring(from, source.lineEnd(from));
    }

    private static void attributes(XmlElement element, Fields fields, TextReplacements replacements) {
        Map<String, FieldValue> had =
                CodenameFile.fields(element, fields.known()).values();
        had.keySet().stream()
                .filter(key -> !fields.values().containsKey(key))
                .forEach(key -> element.remove(key, replacements));
        for (FieldSpec spec : fields.specs()) {
            FieldValue value = fields.values().get(spec.key());
            if (value != null && !value.equals(had.get(spec.key()))) {
                element.set(spec.key(), XmlValues.toAttributeText(value), replacements);
            }
        }
    }
}
