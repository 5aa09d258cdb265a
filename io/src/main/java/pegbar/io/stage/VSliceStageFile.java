package pegbar.io.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import pegbar.io.format.SheetRef;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.model.character.ClipNames;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropAnimation;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;

/** A stage of the official game: {@code data/stages/<id>.json}. */
final class VSliceStageFile implements StageFile {
    private static final String PROPS = "props";
    private static final String CHARACTERS = "characters";
    private static final String Z_INDEX = "zIndex";
    private static final String POSITION = "position";
    private static final Vec2 ONE = new Vec2(1, 1);

    /** The room that is left between a new zIndex and its only neighbour. */
    private static final int Z_STEP = 10;

    private final StageJson root;
    private final StageDef stage;

    /** Each item's object, in the order that decides between equal values of zIndex. */
    private final Map<String, StageJson> objects = new LinkedHashMap<>();

    VSliceStageFile(SyntaxTree tree, String id) {
        root = new StageJson(tree, tree.root());
        List<StageItem> items = new ArrayList<>();
        PropIds ids = new PropIds();
        for (StageJson object : root.list(PROPS)) {
            if (object.node().type() != TreeNode.Type.STRUCT) continue;
            StageProp prop = prop(object, ids);
            items.add(prop);
            objects.put(prop.id(), object);
        }
        for (StageSide side : StageDef.USUAL_ORDER) {
            StageJson object = root.object(CHARACTERS).object(keyOf(side));
            StageSlot usual = StageDef.defaultSlot(StageEngine.V_SLICE, side);
            items.add(usual.withPosition(object.pair(POSITION, Vec2.ZERO))
                    .withCameraOffset(object.pair("cameraOffsets", usual.cameraOffset()))
                    .withScale(object.pair("scale", ONE))
                    .withLook(look(object)));
            objects.put(usual.id(), object);
        }
        items.sort(Comparator.comparingLong(item -> zIndex(item.id())));
        stage = new StageDef(id, StageEngine.V_SLICE, root.number("cameraZoom", 1), 1, null, items, List.of());
    }

    /** A week of the story menu has props too, but no zoom and no characters. */
    static boolean matches(TreeNode root) {
        return (root.has(PROPS) && root.has("cameraZoom"))
                || root.get(CHARACTERS)
                        .flatMap(all -> all.get("bf").or(() -> all.get("dad")))
                        .filter(slot -> slot.has(POSITION) || slot.has(Z_INDEX))
                        .isPresent();
    }

    private static String keyOf(StageSide side) {
        return switch (side) {
            case PLAYER -> "bf";
            case OPPONENT -> "dad";
            case GIRLFRIEND -> "gf";
        };
    }

    private StageJson objectOf(String itemId) {
        return Objects.requireNonNull(objects.get(itemId));
    }

    private long zIndex(String itemId) {
        return (int) objectOf(itemId).number(Z_INDEX, 0);
    }

    private static StageLook look(StageJson object) {
        return StageLook.PLAIN
                .withScroll(object.pair("scroll", ONE))
                .withAlpha(object.number("alpha", 1))
                .withAngle(object.number("angle", 0));
    }

    private static StageProp prop(StageJson object, PropIds ids) {
        String path = object.text("assetPath", "");
        String name = object.text("name", path);
        String image = path.substring(path.indexOf(':') + 1);
        PropArt art = path.startsWith("#")
                ? new PropArt.Solid(ONE, FlixelValues.colour(path))
                : object.list("animations").isEmpty() ? new PropArt.Still(image) : animated(object, image);
        StageLook look = look(object)
                .withTint(FlixelValues.tint(object.text("color", "")))
                .withBlend(FlixelValues.blend(object.text("blend", "")))
                .withFlipX(object.flag("flipX", false))
                .withFlipY(object.flag("flipY", false))
                .withSmooth(!object.flag("isPixel", false));
        return new StageProp(
                ids.next(name),
                name,
                art,
                object.pair(POSITION, Vec2.ZERO),
                object.pair("scale", ONE),
                true,
                look,
                false);
    }

    private static PropArt animated(StageJson object, String image) {
        String type = object.text("animType", "sparrow");
        List<PropAnimation> animations = object.list("animations").stream()
                .map(one -> new PropAnimation(
                        one.text("name", ""),
                        // On a packer sheet, the indices are positions.
                        type.equals("packer") && !one.integers("frameIndices").isEmpty() ? "" : one.text("prefix", ""),
                        one.integers("frameIndices"),
                        one.number("frameRate", 24),
                        one.flag("looped", false),
                        one.pair("offsets", Vec2.ZERO)))
                .toList();
        List<String> names = animations.stream().map(PropAnimation::name).toList();
        List<String> turns = names.contains(ClipNames.DANCE_LEFT)
                ? List.of(ClipNames.DANCE_LEFT, ClipNames.DANCE_RIGHT)
                : List.of(ClipNames.IDLE);
        String ending = type.contains("animate") ? SheetRef.ANIMATE_SUFFIX : type.equals("packer") ? ".txt" : ".xml";
        return new PropArt.Animated(
                image,
                List.of(ending),
                animations,
                object.text("startingAnimation", ""),
                new PropArt.Dance(turns.stream().filter(names::contains).toList(), object.number("danceEvery", 0), 0));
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
        return objects.containsKey(itemId) ? objectOf(itemId).node().start() : 0;
    }

    @Override
    public String write(StageDef edited) {
        Map<String, Long> depths = depths(edited);
        TextReplacements inPlace = new TextReplacements();
        Map<String, String> newSlots = new LinkedHashMap<>();
        for (StageItem item : edited.items()) {
            StageItem old = stage.item(item.id()).orElseThrow();
            long depth = depths.getOrDefault(item.id(), 0L);
            if (item.equals(old) && depth == zIndex(item.id())) continue;
            TreeNode node = objectOf(item.id()).node();
            if (node.end() > node.start()) {
                inPlace.replace(node.start(), node.end(), objectText(old, item, depth));
            } else if (item instanceof StageSlot slot && slot.side() != null) {
                newSlots.put(keyOf(slot.side()), newSlotText(slot, depth));
            }
        }
        SyntaxTree patched = root.tree().apply(inPlace);

        StageJson top = new StageJson(patched, patched.root());
        JsonMemberEdits edits = top.edits();
        StageJson.putNumber(edits, "cameraZoom", stage.zoom(), edited.zoom());
        if (!newSlots.isEmpty()) {
            JsonMemberEdits characters = top.object(CHARACTERS).edits();
            newSlots.forEach(characters::put);
            edits.put(CHARACTERS, characters.text());
        }
        return top.fileText(edits);
    }

    private String objectText(StageItem old, StageItem item, long depth) {
        StageJson object = objectOf(item.id());
        JsonMemberEdits edits = object.edits();
        StageJson.putNumber(edits, Z_INDEX, (double) zIndex(item.id()), (double) depth);
        object.putPair(edits, POSITION, old.position(), item.position());
        if (old instanceof StageProp before && item instanceof StageProp now) {
            object.putPair(edits, "scale", before.scale(), now.scale());
        } else if (old instanceof StageSlot before && item instanceof StageSlot now) {
            object.putPair(edits, "cameraOffsets", before.cameraOffset(), now.cameraOffset());
        }
        return edits.text();
    }

    private static String newSlotText(StageSlot slot, long depth) {
        return "{ \"zIndex\": " + depth + ", \"position\": ["
                + FieldValue.of(slot.position()).display() + "], \"cameraOffsets\": ["
                + FieldValue.of(slot.cameraOffset()).display() + "] }";
    }

    /**
     * Chooses each item's zIndex for a new order. A moved prop goes halfway between its neighbours. If there is no room,
     * the items in front of it are raised as little as they need.
     */
    private Map<String, Long> depths(StageDef edited) {
        Set<String> kept = KeptOrder.of(stage, edited);
        List<String> ids = edited.items().stream().map(StageItem::id).toList();
        Map<String, Long> depths = new HashMap<>();
        long behind = Long.MIN_VALUE;
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            long depth = zIndex(id);
            if (!kept.contains(id)) {
                Optional<Long> inFront =
                        ids.stream().skip(i).filter(kept::contains).findFirst().map(this::zIndex);
                long from = i == 0 ? inFront.orElse(0L) - 2 * Z_STEP : behind;
                depth = Math.floorDiv(from + inFront.orElse(from + 2 * Z_STEP), 2);
            }
            // Two items may share a value only if they did so before, because the game orders equal values by chance.
            boolean mayTie =
                    i > 0 && kept.contains(id) && kept.contains(ids.get(i - 1)) && zIndex(ids.get(i - 1)) == depth;
            behind = Math.max(depth, mayTie ? behind : behind + 1);
            depths.put(id, behind);
        }
        return depths;
    }
}
