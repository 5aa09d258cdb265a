package pegbar.ui.viewport;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * The poses and shapes that a workspace wants drawn in the viewport.
 *
 * @param underlays drawn under the art
 * @param mainPose the pose in front, which gets the frame box, the tint and the reflection
 * @param hint a line of text at the top; empty for none
 */
public record ViewportItems(
        List<Overlay> underlays,
        List<TintedPose> posesBehind,
        Optional<Pose> mainPose,
        List<Overlay> overlays,
        String hint,
        @Nullable CustomDrawing customDrawing) {
    private static final int HANDLE = 0xFFF7D154;

    public ViewportItems(
            List<Overlay> underlays,
            List<TintedPose> posesBehind,
            Optional<Pose> mainPose,
            List<Overlay> overlays,
            String hint) {
        this(underlays, posesBehind, mainPose, overlays, hint, null);
    }

    public ViewportItems(List<TintedPose> posesBehind, Optional<Pose> mainPose, List<Overlay> overlays, String hint) {
        this(List.of(), posesBehind, mainPose, overlays, hint);
    }

    /** Art that a workspace draws by itself, on the render thread. The painter starts in world coordinates. */
    public interface CustomDrawing {
        void paint(Painter painter, View view);
    }

    /** A copy that draws {@code art} in place of the main pose. */
    public ViewportItems withCustomDrawing(CustomDrawing art) {
        return new ViewportItems(underlays, posesBehind, mainPose, overlays, hint, art);
    }
    /** A copy with a mark on the keyboard's handle, and the hint that belongs to it. */
    ViewportItems withHandle(Optional<ViewportHandle> handle, String keys) {
        if (handle.isEmpty() && (keys.isEmpty() || !hint.isEmpty())) return this;
        return new ViewportItems(
                underlays,
                posesBehind,
                mainPose,
                Stream.concat(
                                overlays.stream(),
                                handle.stream().map(one -> Overlay.at(Overlay.Shape.TARGET, one.point(), HANDLE, "")))
                        .toList(),
                keys,
                customDrawing);
    }

    /** A pose on its sheets, under a premultiplied tint. */
    public record TintedPose(CharacterSheets sheets, Pose pose, int tint, Filter filter) {
        public static TintedPose of(TabSnapshot shown, Pose pose, int tint) {
            return new TintedPose(shown.sheets(), pose, tint, shown.playable().filter());
        }
    }
}
