package pegbar.model.layer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

/** One layer in Pegbar's own character format, including any unknown keys. Layers are listed from the bottom up. */
public record Layer(Map<String, FieldValue> row) {
    /** In a sheet's path, these stand for the layer's variant, and for the name of each LPC animation that has a file. */
    public static final String VARIANT = "{variant}";

    public static final String ANIMATION = "{animation}";

    public static List<Layer> of(CharacterDef character) {
        return character.fields().rows(FieldRole.LAYERS).stream()
                .map(Layer::new)
                .toList();
    }

    /** Returns true if a character is built of layers, even if it has none yet. */
    public static boolean areUsedBy(CharacterDef character) {
        return character.fields().hasExplicitValue(FieldRole.LAYERS);
    }

    public static CharacterDef put(CharacterDef character, List<Layer> layers) {
        return character.withFields(character
                .fields()
                .put(
                        character.fields().spec(FieldRole.LAYERS).orElseThrow(),
                        new FieldValue.Rows(layers.stream().map(Layer::row).toList())));
    }

    /** Changes the layers of one slot. */
    public static CharacterDef updateSlot(CharacterDef character, String slot, UnaryOperator<Layer> change) {
        return put(
                character,
                of(character).stream()
                        .map(layer -> layer.slot().equals(slot) ? change.apply(layer) : layer)
                        .toList());
    }

    public static Layer named(String name, String sheet) {
        return new Layer(Map.of()).with("name", name).with("sheet", sheet);
    }

    public String name() {
        return text("name");
    }

    /**
     * Returns the layer's slot. The layers of one slot make one item, such as the front and back of a sword, and share
     * a variant.
     */
    public String slot() {
        return text("slot").isEmpty() ? name() : text("slot");
    }

    /** Returns the path of the layer's image or atlas, from the character's file. */
    public String sheet() {
        return text("sheet");
    }

    public String variant() {
        return text("variant");
    }

    /**
     * Returns the layer's grid: {@code lpc}, {@code lpc:} and the name of one animation, or a cell size such as
     * {@code 32x48}. It is empty for an atlas.
     */
    public String grid() {
        return text("grid");
    }

    /** Returns the names of the rows, for a grid that is given by its cell size. See {@link LayerGrids#parseRows}. */
    public List<String> rows() {
        return row.get("rows") instanceof FieldValue.Texts list ? list.texts() : List.of();
    }

    public String credit() {
        return text("credit");
    }

    public boolean isHidden() {
        return FieldValue.of(true).equals(row.get("hidden"));
    }

    /** Returns the LPC generator's depth, which decides where new layers are inserted. */
    public double z() {
        return row.get("z") instanceof FieldValue.NumberValue number ? number.number() : 0;
    }

    public Vec2 offset() {
        return row.get("offset") instanceof FieldValue.NumberList pair
                        && pair.numbers().size() == 2
                ? new Vec2(pair.numbers().get(0), pair.numbers().get(1))
                : Vec2.ZERO;
    }

    public Layer withOffset(Vec2 offset) {
        return with("offset", offset.length() == 0 ? null : FieldValue.of(offset));
    }

    public Layer withHidden(boolean hidden) {
        return with("hidden", hidden ? FieldValue.of(true) : null);
    }

    /** Returns this layer with one key set. An empty text removes the key. */
    public Layer with(String key, String text) {
        return with(key, text.isEmpty() ? null : FieldValue.of(text));
    }

    /** Returns this layer with one key set. A null value removes the key. */
    public Layer with(String key, @Nullable FieldValue value) {
        return new Layer(changed(row, key, value));
    }

    static Map<String, FieldValue> changed(Map<String, FieldValue> row, String key, @Nullable FieldValue value) {
        Map<String, FieldValue> changed = new LinkedHashMap<>(row);
        changed.compute(key, (same, old) -> value);
        return changed;
    }

    private String text(String key) {
        return row.get(key) instanceof FieldValue.Text text ? text.text() : "";
    }
}
