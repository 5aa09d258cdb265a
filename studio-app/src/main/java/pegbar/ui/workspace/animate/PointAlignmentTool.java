package pegbar.ui.workspace.animate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportItems;

/**
 * Aligns clips by one point. The user clicks the point in the reference pose, and then the same point in each other
 * clip.
 */
final class PointAlignmentTool {
    private static final int COLOUR = 0xFFFF5FA2;

    private final Runnable onChange;

    /** The point in the box of the reference's frame. */
    private @Nullable Vec2 anchor;

    PointAlignmentTool(Runnable onChange) {
        this.onChange = onChange;
    }

    void reset() {
        anchor = null;
        onChange.run();
    }

    boolean isPlaced() {
        return anchor != null;
    }

    ViewportItems buildContent(
            TabSnapshot shown, int index, List<ViewportItems.TintedPose> behind, List<Overlay> overlays) {
        Optional<Pose> reference = reference(shown);
        String name = shown.referenceClip().map(Clip::name).orElse("");
        if (anchor == null || reference.isEmpty()) {
            return new ViewportItems(
                    List.of(),
                    reference,
                    overlays,
                    "Click a point of " + name + ", such as the tip of a shoe, or press K for a pointer");
        }
        List<Overlay> marked = new ArrayList<>(overlays);
        marked.add(Overlay.at(Overlay.Shape.RING, anchor.under(reference.get().matrix()), COLOUR, ""));
        return new ViewportItems(
                behind,
                shown.pose(index),
                marked,
                shown.clip().equals(shown.referenceClip())
                        ? "Choose the animation to align"
                        : "Click the same point of "
                                + shown.clip().map(Clip::name).orElse("") + "; Esc when done");
    }

    /** Says what Enter does at the keyboard's pointer. */
    String enterEffect(TabSnapshot shown) {
        if (anchor == null) {
            return "marks a point of " + shown.referenceClip().map(Clip::name).orElse("");
        }
        return shown.clip().equals(shown.referenceClip())
                ? "aligns, once PageDown has chosen another animation"
                : "marks the same point of " + shown.clip().map(Clip::name).orElse("");
    }

    void click(TabSnapshot shown, int index, Vec2 point) {
        Pose reference = reference(shown).orElse(null);
        Pose pose = shown.pose(index).orElse(null);
        if (reference == null) return;
        if (anchor == null) {
            anchor = texel(reference, point);
            onChange.run();
        } else if (pose != null && !shown.clip().equals(shown.referenceClip())) {
            shown.editor()
                    .edit(
                            OffsetEdits.alignPoint(
                                    shown.playable(),
                                    shown.clip().orElseThrow().id(),
                                    texel(pose, point).under(pose.matrix()),
                                    anchor.under(reference.matrix())),
                            null);
        }
    }

    private static Optional<Pose> reference(TabSnapshot shown) {
        return shown.referenceClip().flatMap(shown.playable()::finalPose);
    }

    /** The middle of the texel under a point, so that two clicks on the same pixel of art agree exactly. */
    private static Vec2 texel(Pose pose, Vec2 point) {
        Vec2 inBox = pose.toBoxPoint(point);
        return new Vec2(Math.floor(inBox.x()) + 0.5, Math.floor(inBox.y()) + 0.5);
    }
}
