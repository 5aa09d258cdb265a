package pegbar.io.lua;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageSlot;

/** The stage while a script changes it: its sprites, its characters' slots, their order, and the camera's zoom. */
final class LuaScene {
    static final int MAX_SPRITES = 2000;

    private static final Map<String, StageSide> CHARACTERS =
            Map.of("boyfriend", StageSide.PLAYER, "dad", StageSide.OPPONENT, "gf", StageSide.GIRLFRIEND);

    /** The beat that is being played, or 0 while the stage is created. */
    int beat;

    double seconds;

    private final Function<PropArt, Optional<Atlas>> frames;
    private final Map<String, LuaSprite> sprites = new LinkedHashMap<>();

    /** What is drawn, from back to front. A name is a sprite's tag, or the id of one of the stage's own items. */
    private final List<String> order = new ArrayList<>();

    private final Set<String> ignored = new TreeSet<>();
    private StageDef stage;
    private int spritesMade;

    LuaScene(StageDef stage, Function<PropArt, Optional<Atlas>> frames) {
        this.stage = stage;
        this.frames = frames;
        stage.items().forEach(item -> order.add(item.id()));
    }

    /** The stage's own items, without the script's sprites. */
    StageDef stage() {
        return stage;
    }

    void setZoom(double zoom) {
        if (zoom > 0) stage = stage.withZoom(zoom);
    }

    /** Notes a call or a property that has no effect here. */
    void ignore(String what) {
        if (beat == 0) ignored.add(what.length() > 60 ? what.substring(0, 60) : what);
    }

    Set<String> ignored() {
        return ignored;
    }

    /** Makes a sprite in place of any that has the tag. */
    LuaSprite make(String tag, Vec2 position) {
        if (++spritesMade > MAX_SPRITES) {
            throw new LuaLimits.LimitError("it makes more than " + MAX_SPRITES + " sprites");
        }
        LuaSprite sprite = new LuaSprite(tag.replace(".", ""), position);
        order.remove(sprite.tag);
        sprites.put(sprite.tag, sprite);
        return sprite;
    }

    void load(LuaSprite sprite, PropArt art) {
        sprite.load(
                art,
                art instanceof PropArt.Solid ? Atlas.EMPTY : frames.apply(art).orElse(Atlas.EMPTY));
    }

    Optional<LuaSprite> sprite(String tag) {
        return Optional.ofNullable(sprites.get(tag));
    }

    /** Whether a name is that of a character, and not that of its group. */
    boolean isCharacter(String name) {
        return CHARACTERS.containsKey(name);
    }

    /** The slot of a character such as {@code dad}, or of its group such as {@code dadGroup}. */
    Optional<StageSlot> slot(String name) {
        return Optional.ofNullable(CHARACTERS.get(name.replaceFirst("Group$", "")))
                .map(stage::slot);
    }

    /** The slot, or the prop of the stage's own file, that has this name. */
    Optional<StageItem> item(String name) {
        return slot(name)
                .map(StageItem.class::cast)
                .or(() -> stage.props().stream()
                        .filter(prop -> prop.name().equals(name))
                        .findFirst());
    }

    void replace(StageItem item) {
        stage = stage.withItem(item.id(), any -> item);
    }

    /** Changes how a sprite, a character or a prop of the file is drawn. Returns false if nothing has the name. */
    boolean changeLook(String name, UnaryOperator<StageLook> change) {
        sprite(name)
                .ifPresentOrElse(
                        sprite -> sprite.look = change.apply(sprite.look),
                        () -> item(name).ifPresent(item -> replace(item.withLook(change.apply(item.look())))));
        return sprites.containsKey(name) || item(name).isPresent();
    }

    /** Shows a sprite over everything, or just behind the rearmost character. Flixel adds a sprite only once. */
    void add(LuaSprite sprite, boolean inFront) {
        if (order.contains(sprite.tag)) return;
        int rearmost = stage.slots().stream()
                .mapToInt(slot -> order.indexOf(slot.id()))
                .filter(index -> index >= 0)
                .min()
                .orElse(0);
        order.add(inFront ? order.size() : rearmost, sprite.tag);
    }

    /** A group draws its members at its own depth. */
    void addToGroup(String group, String tag) {
        sprite(group)
                .filter(any -> sprites.containsKey(tag))
                .ifPresentOrElse(found -> found.members.add(tag), () -> ignore("add(" + group + ", " + tag + ")"));
    }

    void remove(String tag, boolean destroy) {
        if (!sprites.containsKey(tag)) return;
        order.remove(tag);
        if (destroy) sprites.remove(tag);
    }

    /** The depth of something, or -1 if it is not drawn. A single character is inside its group, and has no depth. */
    int depthOf(String name) {
        return isCharacter(name) ? -1 : entry(name).map(order::indexOf).orElse(-1);
    }

    void setDepth(String name, int depth) {
        entry(name).ifPresent(entry -> {
            order.remove(entry);
            order.add(Math.max(0, Math.min(order.size(), depth)), entry);
        });
    }

    private Optional<String> entry(String name) {
        return sprites.containsKey(name) ? Optional.of(name) : item(name).map(StageItem::id);
    }

    /** The tags of the sprites that have been added and pass a test. */
    List<String> addedWhere(Predicate<LuaSprite> test) {
        return sprites.values().stream()
                .filter(sprite -> test.test(sprite) && order.contains(sprite.tag))
                .map(sprite -> sprite.tag)
                .toList();
    }

    /** The stage as it is now, with the script's sprites as props. */
    StageDef toStage() {
        return stage.withItems(order.stream()
                .flatMap(this::withMembers)
                .distinct()
                .<StageItem>flatMap(entry -> sprites.containsKey(entry)
                        ? sprite(entry).filter(sprite -> sprite.isOnGameCamera).flatMap(LuaSprite::toProp).stream()
                        : stage.item(entry).stream())
                .toList());
    }

    private Stream<String> withMembers(String entry) {
        return Stream.concat(
                Stream.of(entry),
                sprite(entry).filter(group -> group.look.visible()).stream().flatMap(group -> group.members.stream()));
    }
}
