package pegbar.io.format.codename;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import pegbar.io.format.IconFiles;
import pegbar.io.syntax.XmlElement;
import pegbar.model.draw.Filter;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.model.hud.HealthBarStyle;
import pegbar.model.hud.IconLook;

/** Reads a health icon as Codename Engine does, with the settings of its {@code data.xml}. */
final class CodenameIcon {
    private static final List<String> CELL_NAMES = List.of("neutral", "losing", "winning");

    private final IconFiles icon;
    private final XmlElement settings;

    CodenameIcon(IconFiles icon) {
        this.icon = icon;
        settings = icon.settings().orElse(new XmlElement("icon", 0, 0, List.of(), List.of()));
    }

    IconLook look() {
        IconLook.State normal = state("neutral")
                .or(() -> icon.animation("", 0, false, Vec2.ZERO))
                .orElseGet(icon::whole);
        NavigableMap<Double, IconLook.State> steps = new TreeMap<>();
        children("step")
                .forEach(step -> steps.put(
                        number(step, "percent", 0),
                        step.value("name").flatMap(this::state).orElse(normal)));
        steps.putIfAbsent(0.0, normal);
        double width = Math.max(1, normal.frames().frames().get(0).box().width());
        return new IconLook(
                children("step").findAny().isPresent()
                        ? steps
                        : IconLook.steps(normal, state("losing"), state("winning"), IconLook.WINNING_FROM),
                number(settings, "scale", HealthBarStyle.ICON_SIZE / width),
                settings.value("antialiasing").orElse("true").equalsIgnoreCase("true") ? Filter.LINEAR : Filter.NEAREST,
                settings.value("facing").orElse("right").equalsIgnoreCase("left"),
                offset(settings),
                true);
    }

    private Optional<IconLook.State> state(String name) {
        if (icon.settings().isPresent() && !icon.atlas().frames().isEmpty()) {
            return children("anim")
                    .filter(anim -> anim.value("name").equals(Optional.of(name)))
                    .reduce((first, last) -> last)
                    .flatMap(anim -> anim.value("anim")
                            .flatMap(prefix -> icon.animation(
                                    prefix,
                                    number(anim, "fps", 24),
                                    anim.value("looped")
                                            .or(() -> anim.value("loop"))
                                            .orElse("")
                                            .equalsIgnoreCase("true"),
                                    offset(anim))));
        }
        int width = icon.width() / IconLook.cellCount(icon.width(), icon.height());
        return CELL_NAMES.contains(name)
                ? icon.cell(CELL_NAMES.indexOf(name), width, Math.min(width, icon.height()))
                : Optional.empty();
    }

    private Stream<XmlElement> children(String name) {
        return settings.children().stream().filter(child -> child.name().equals(name));
    }

    private static Vec2 offset(XmlElement element) {
        return new Vec2(
                number(element, "offsetX", number(element, "offsetx", 0)),
                number(element, "offsetY", number(element, "offsety", 0)));
    }

    private static double number(XmlElement element, String key, double fallback) {
        return DecimalText.parse(element.value(key).orElse("")).orElse(fallback);
    }
}
