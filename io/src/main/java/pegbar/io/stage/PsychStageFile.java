package pegbar.io.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.stage.PropAnimation;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;

/** A Psych Engine stage: {@code stages/<id>.json}. */
final class PsychStageFile implements StageFile {
    private static final String OBJECTS = "objects";
    private static final Vec2 ONE = new Vec2(1, 1);

    /** The bit of an object's filters that draws it at normal quality. */
    private static final int HIGH_QUALITY = 2;

    private final StageJson root;
    private final StageDef stage;

    /** The position in {@code objects} of each item that is listed there. */
    private final Map<String, Integer> positions = new HashMap<>();

    PsychStageFile(SyntaxTree tree, String id) {
        root = new StageJson(tree, tree.root());
        List<StageJson> objects = root.list(OBJECTS);
        List<StageItem> items = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        PropIds ids = new PropIds();
        for (int i = 0; i < objects.size(); i++) {
            StageItem item = item(objects.get(i), ids).orElse(null);
            if (item == null || positions.putIfAbsent(item.id(), i) != null) continue;
            items.add(item);
            if (item instanceof StageProp && !item.look().visible()) {
                leftOut.add("The game does not draw \"" + item.name() + "\" at normal quality.");
            }
        }
        for (StageSide side : StageDef.USUAL_ORDER) {
            StageSlot slot = slot(side);
            if (positions.containsKey(slot.id())) continue;
            items.add(objects.isEmpty() ? slot : slot.withLook(slot.look().withVisible(false)));
            if (!objects.isEmpty() && slot.look().visible()) {
                leftOut.add("The stage's objects do not list the " + side.id() + ", so the game does not draw one.");
            }
        }
        stage = new StageDef(
                id,
                StageEngine.PSYCH,
                root.number("defaultZoom", StageDef.empty(id, StageEngine.PSYCH).zoom()),
                root.number("camera_speed", 1),
                null,
                items,
                leftOut);
    }

    static boolean matches(TreeNode root) {
        return root.has("defaultZoom")
                || Stream.of("boyfriend", "opponent")
                        .allMatch(key -> root.get(key)
                                .filter(point -> point.type() == TreeNode.Type.LIST)
                                .isPresent());
    }

    private Optional<StageItem> item(StageJson object, PropIds ids) {
        String type = object.text("type", "");
        return Optional.ofNullable(
                switch (type) {
                    case "gf", "gfGroup" -> slot(StageSide.GIRLFRIEND);
                    case "dad", "dadGroup" -> slot(StageSide.OPPONENT);
                    case "boyfriend", "boyfriendGroup" -> slot(StageSide.PLAYER);
                    case "sprite", "animatedSprite", "square" -> prop(object, type, ids);
                    default -> null;
                });
    }

    private static String keyOf(StageSide side) {
        return side == StageSide.PLAYER ? "boyfriend" : side.id();
    }

    private StageSlot slot(StageSide side) {
        StageSlot usual = StageDef.defaultSlot(StageEngine.PSYCH, side);
        boolean hidden = side == StageSide.GIRLFRIEND && root.flag("hide_girlfriend", false);
        return usual.withPosition(root.pair(keyOf(side), usual.position()))
                .withCameraOffset(root.pair("camera_" + keyOf(side), Vec2.ZERO))
                .withLook(usual.look().withVisible(!hidden));
    }

    private static StageProp prop(StageJson object, String type, PropIds ids) {
        String image = object.text("image", "");
        String name = object.text("name", image.isEmpty() ? type : image);
        PropArt art =
                switch (type) {
                    case "square" -> new PropArt.Solid(ONE, Argb.WHITE);
                    case "sprite" -> new PropArt.Still(image);
                    default -> animated(object, image);
                };
        StageLook look = StageLook.PLAIN
                .withScroll(object.pair("scroll", ONE))
                .withTint(FlixelValues.tint(object.text("color", "")))
                .withAlpha(object.number("alpha", 1))
                .withAngle(object.number("angle", 0))
                .withFlipX(object.flag("flipX", false))
                .withFlipY(object.flag("flipY", false))
                .withSmooth(object.flag("antialiasing", true))
                .withVisible(((int) object.number("filters", 0) & HIGH_QUALITY) != 0);
        Vec2 position = new Vec2(object.number("x", 0), object.number("y", 0));
        return new StageProp(ids.next(name), name, art, position, object.pair("scale", ONE), true, look, false);
    }

    private static PropArt animated(StageJson object, String image) {
        List<PropAnimation> animations = object.list("animations").stream()
                .map(one -> new PropAnimation(
                        one.text("anim", ""),
                        one.text("name", ""),
                        one.integers("indices"),
                        one.number("fps", 24),
                        one.flag("loop", false),
                        one.pair("offsets", Vec2.ZERO)))
                .toList();
        List<String> names = animations.stream().map(PropAnimation::name).toList();
        String first = object.text("firstAnimation", "");
        return new PropArt.Animated(image, animations, names.isEmpty() || names.contains(first) ? first : names.get(0));
    }

    @Override
    public SourceText source() {
        return root.tree().source();
    }

    @Override
    public StageDef stage() {
        return stage;
    }

    @Override
    public String library() {
        return root.text("directory", "");
    }

    @Override
    public int offsetOf(String itemId) {
        Integer position = positions.get(itemId);
        return position == null ? 0 : root.list(OBJECTS).get(position).node().start();
    }

    @Override
    public String write(StageDef edited) {
        JsonMemberEdits top = root.edits();
        StageJson.putNumber(top, "defaultZoom", stage.zoom(), edited.zoom());
        for (StageSide side : StageDef.USUAL_ORDER) {
            StageSlot old = stage.slot(side);
            StageSlot now = edited.slot(side);
            root.putPair(top, keyOf(side), old.position(), now.position());
            root.putPair(top, "camera_" + keyOf(side), old.cameraOffset(), now.cameraOffset());
        }
        if (!positions.isEmpty()) top.put(OBJECTS, objectsText(edited));
        return root.fileText(top);
    }

    /** Entries that Pegbar does not know keep their positions, and the items fill the others in their new order. */
    private String objectsText(StageDef edited) {
        List<StageJson> objects = root.list(OBJECTS);
        Set<Integer> known = Set.copyOf(positions.values());
        List<StageItem> listed = edited.items().stream()
                .filter(item -> positions.containsKey(item.id()))
                .toList();
        List<ListRewriter.Entry> entries = new ArrayList<>();
        int next = 0;
        for (int i = 0; i < objects.size(); i++) {
            if (!known.contains(i)) {
                entries.add(new ListRewriter.Entry(i, null, false));
                continue;
            }
            StageItem item = listed.get(next++);
            int from = positions.getOrDefault(item.id(), i);
            entries.add(new ListRewriter.Entry(from, objectText(objects.get(from), item), false));
        }
        return ListRewriter.text(root.tree(), root.node().get(OBJECTS).orElseThrow(), entries);
    }

    private String objectText(StageJson object, StageItem item) {
        JsonMemberEdits edits = object.edits();
        if (item instanceof StageProp now && stage.item(item.id()).orElseThrow() instanceof StageProp old) {
            StageJson.putNumber(edits, "x", old.position().x(), now.position().x());
            StageJson.putNumber(edits, "y", old.position().y(), now.position().y());
            object.putPair(edits, "scale", old.scale(), now.scale());
        }
        return edits.text();
    }
}
