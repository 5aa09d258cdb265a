package pegbar.model.rig;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/**
 * An immutable tree of sprite parts. A node holds one part, or child trees from the bottom up. It has a
 * {@link NodeAppearance}, and may have a mask.
 */
public final class SpriteTree {
    private final String name;
    private final NodeAppearance appearance;
    private final @Nullable SpritePart part;
    private final List<SpriteTree> children;
    private final @Nullable SpriteTree mask;
    private final BitSet pages = new BitSet();
    private final boolean blends;
    private final int hash;

    private SpriteTree(
            String name,
            NodeAppearance appearance,
            @Nullable SpritePart part,
            List<SpriteTree> children,
            @Nullable SpriteTree mask) {
        this.name = name;
        this.appearance = appearance;
        this.part = part;
        this.children = List.copyOf(children);
        this.mask = mask;
        if (part != null) pages.set(part.page());
        if (mask != null) pages.or(mask.pages);
        boolean any = appearance.blend() != Blend.NORMAL;
        for (SpriteTree child : children) {
            pages.or(child.pages);
            any |= child.blends;
        }
        blends = any;
        hash = Objects.hash(name, appearance.matrix(), part, children, mask);
    }

    public static SpriteTree of(String name, NodeAppearance appearance, SpritePart part) {
        return new SpriteTree(name, appearance, part, List.of(), null);
    }

    public static SpriteTree of(String name, NodeAppearance appearance, List<SpriteTree> children) {
        return new SpriteTree(name, appearance, null, children, null);
    }

    /**
     * Returns this tree, shown only where {@code shape} has pixels. The shape uses the same coordinates as the
     * children.
     */
    public SpriteTree maskedBy(SpriteTree shape) {
        return new SpriteTree(name, appearance, part, children, shape);
    }

    public String name() {
        return name;
    }

    public NodeAppearance appearance() {
        return appearance;
    }

    public Optional<SpritePart> part() {
        return Optional.ofNullable(part);
    }

    public List<SpriteTree> children() {
        return children;
    }

    public boolean isMasked() {
        return mask != null;
    }

    /** Returns the pages that this tree draws from. */
    public IntStream pages() {
        return pages.stream();
    }

    /** Returns the matrix that applies this node's own matrix and then {@code outer}. */
    public Matrix3x2d combinedMatrix(Matrix3x2dc outer) {
        return new Matrix3x2d(outer).mul(appearance.matrix());
    }

    /** Returns the bounds of everything that this tree can show. */
    public Rect bounds(Matrix3x2dc outer) {
        Matrix3x2d matrix = combinedMatrix(outer);
        Rect all = part == null ? Rect.EMPTY : part.bounds().under(matrix);
        for (SpriteTree child : children) all = all.union(child.bounds(matrix));
        return mask == null ? all : all.intersection(mask.bounds(matrix));
    }

    /** Draws each part as one quad. Blend modes act within the tree, and never on the background. */
    public void paint(Painter painter, Matrix3x2dc outer, IntFunction<Page> pixels, int tint) {
        if (blends) {
            painter.group(
                    bounds(outer), Blend.NORMAL, same -> draw(painter, outer, ColourTransform.NONE, pixels, tint));
        } else {
            draw(painter, outer, ColourTransform.NONE, pixels, tint);
        }
    }

    private void draw(
            Painter painter, Matrix3x2dc outer, ColourTransform outerColour, IntFunction<Page> pixels, int tint) {
        Matrix3x2d matrix = combinedMatrix(outer);
        ColourTransform colour = appearance.colour().then(outerColour);
        DrawList content = same -> {
            if (part != null) painter.draw(part.sprite(pixels.apply(part.page())), matrix, colour, tint);
            for (SpriteTree child : children) child.draw(painter, matrix, colour, pixels, tint);
        };
        if (mask == null && appearance.blend() == Blend.NORMAL) {
            content.paint(painter);
            return;
        }
        Rect area = bounds(outer);
        painter.group(area, appearance.blend(), same -> {
            content.paint(painter);
            if (mask != null) {
                painter.group(
                        area,
                        Blend.MASK,
                        inner -> mask.draw(painter, matrix, ColourTransform.NONE, pixels, Argb.WHITE));
            }
        });
    }

    /**
     * Returns the path to the topmost part that has a visible texel at a point. The path holds a child's index for each
     * level.
     */
    public Optional<List<Integer>> findPathAt(Vec2 point, IntFunction<Page> pixels) {
        Vec2 own = point.under(appearance.matrix().invert(new Matrix3x2d()));
        if (appearance.colour().apply(Argb.WHITE) >>> 24 == 0
                || (mask != null && mask.findPathAt(own, pixels).isEmpty())) {
            return Optional.empty();
        }
        for (int i = children.size() - 1; i >= 0; i--) {
            Optional<List<Integer>> path = children.get(i).findPathAt(own, pixels);
            if (path.isPresent()) {
                return Optional.of(
                        Stream.concat(Stream.of(i), path.get().stream()).toList());
            }
        }
        return part != null && part.sprite(pixels.apply(part.page())).colourAt(own) >>> 24 != 0
                ? Optional.of(List.of())
                : Optional.empty();
    }

    /** Returns the subtree at the end of a path, in this tree's coordinates. */
    public Optional<SpriteTree> subtreeAt(List<Integer> path) {
        if (path.isEmpty()) return Optional.of(this);
        return path.get(0) >= children.size()
                ? Optional.empty()
                : children.get(path.get(0))
                        .subtreeAt(path.subList(1, path.size()))
                        .map(inner -> of(inner.name, appearance, List.of(inner)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof SpriteTree that
                        && hash == that.hash
                        && name.equals(that.name)
                        && appearance.equals(that.appearance)
                        && Objects.equals(part, that.part)
                        && children.equals(that.children)
                        && Objects.equals(mask, that.mask));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
