package pegbar.io.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.stage.CodenameStageFile.Placed;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.XmlElement;
import pegbar.io.syntax.XmlReader;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;

/** Makes the text of a Codename stage say what an edited stage says. Use each patcher once. */
final class CodenameStagePatcher {
    private final SourceText source;
    private final XmlElement root;
    private final Map<String, Placed> elements;
    private final StageDef before;
    private final TextReplacements replacements = new TextReplacements();

    CodenameStagePatcher(SourceText source, XmlElement root, Map<String, Placed> elements, StageDef before) {
        this.source = source;
        this.root = root;
        this.elements = elements;
        this.before = before;
    }

    String patch(StageDef edited) {
        if (edited.zoom() != before.zoom()) root.set("zoom", DecimalText.format(edited.zoom()), replacements);
        Set<String> kept = KeptOrder.of(before, edited);
        List<StageItem> waiting = new ArrayList<>();
        Placed previous = null;
        for (StageItem item : itemsToWrite(edited)) {
            Placed placed = elements.get(item.id());
            if (placed == null || !kept.contains(item.id())) {
                waiting.add(item);
                if (placed != null) remove(placed.element());
                continue;
            }
            insert(waiting, previous, placed);
            setAttributes(placed.element(), item, replacements);
            previous = placed;
        }
        insert(waiting, previous, null);
        return replacements.applyTo(source.text());
    }

    /** The game adds missing slots last, so those at the front need no element while they are unchanged. */
    private List<StageItem> itemsToWrite(StageDef edited) {
        List<StageItem> items = edited.items();
        int count = items.size();
        while (count > 0
                && !elements.containsKey(items.get(count - 1).id())
                && before.items().contains(items.get(count - 1))) {
            count--;
        }
        return items.subList(0, count);
    }

    /** Writes the waiting items between two that stay. Where it can, it keeps them in or out of a memory group. */
    private void insert(List<StageItem> waiting, @Nullable Placed previous, @Nullable Placed next) {
        if (waiting.isEmpty()) return;
        Placed first = elements.get(waiting.get(0).id());
        int parent = (first == null ? root : first.parent()).start();
        boolean insideGroup = previous != null
                && next != null
                && previous.parent().start() == next.parent().start();
        List<String> texts = waiting.stream().map(this::textOf).toList();
        waiting.clear();
        if (next != null
                && (previous == null || (!insideGroup && previous.parent().start() != parent))) {
            boolean leaves = parent == root.start() && next.parent().start() != parent;
            XmlElement anchor = leaves ? next.parent() : next.element();
            replacements.insert(anchor.start(), String.join(gapAt(anchor), texts) + gapAt(anchor));
        } else if (previous != null) {
            boolean leaves = !insideGroup && previous.parent().start() != parent && parent == root.start();
            XmlElement anchor = leaves ? previous.parent() : previous.element();
            boolean commentOnly = restOfLine(anchor.end()).matches("\\s*+(<!--((?!-->).)*+-->\\s*+)?");
            replacements.insert(
                    commentOnly ? source.lineEnd(anchor.end()) : anchor.end(),
                    gapAt(anchor) + String.join(gapAt(anchor), texts));
        } else {
            append(texts);
        }
    }

    private void append(List<String> texts) {
        String gap = source.newline() + source.indent(root.start()) + "\t";
        String text = gap + String.join(gap, texts);
        if (source.text().startsWith("/>", root.end() - 2)) {
            replacements.replace(root.end() - 2, root.end(), ">" + text + source.newline() + "</" + root.name() + ">");
            return;
        }
        int close = source.text().lastIndexOf("</", root.end() - 1);
        boolean ownLine =
                source.text().substring(source.lineStart(close), close).isBlank();
        replacements.insert(
                ownLine ? source.lineStart(close) : close,
                (ownLine ? text.substring(source.newline().length()) : text) + source.newline());
    }

    private String gapAt(XmlElement neighbour) {
        return source.newline() + source.indent(neighbour.start());
    }

    private String textOf(StageItem item) {
        Placed placed = elements.get(item.id());
        TextReplacements own = new TextReplacements();
        if (placed != null) {
            setAttributes(placed.element(), item, own);
            return own.applyTo(
                    source.text(), placed.element().start(), placed.element().end());
        }
        String blank =
                switch (Objects.requireNonNull(((StageSlot) item).side())) {
                    case PLAYER -> "<boyfriend/>";
                    case OPPONENT -> "<dad/>";
                    case GIRLFRIEND -> "<girlfriend/>";
                };
        setAttributes(XmlReader.parse(SourceText.of(source.name(), blank)), item, own);
        return own.applyTo(blank);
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

    private void setAttributes(XmlElement element, StageItem item, TextReplacements into) {
        StageItem old = before.item(item.id()).orElseThrow();
        setPair(element, "x", "y", old.position(), item.position(), into);
        if (old instanceof StageSlot was && item instanceof StageSlot slot) {
            setPair(element, "camxoffset", "camyoffset", was.cameraOffset(), slot.cameraOffset(), into);
        } else if (old instanceof StageProp was && item instanceof StageProp prop) {
            if (prop.art() instanceof PropArt.Solid) {
                setPair(element, "width", "height", was.scale(), prop.scale(), into);
            } else if (!was.scale().equals(prop.scale())) {
                setScale(element, was.scale(), prop.scale(), into);
            }
        }
    }

    private static void setScale(XmlElement element, Vec2 old, Vec2 now, TextReplacements into) {
        // A size in pixels would override the new scale.
        Stream.of("graphicSize", "graphicSizex", "graphicSizey").forEach(key -> element.remove(key, into));
        boolean separate =
                element.value("scalex").isPresent() || element.value("scaley").isPresent();
        if (now.x() == now.y() && !separate) {
            element.set("scale", DecimalText.format(now.x()), into);
        } else {
            setPair(element, "scalex", "scaley", old, now, into);
        }
    }

    private static void setPair(XmlElement element, String x, String y, Vec2 old, Vec2 now, TextReplacements into) {
        if (old.x() != now.x()) element.set(x, DecimalText.format(now.x()), into);
        if (old.y() != now.y()) element.set(y, DecimalText.format(now.y()), into);
    }
}
