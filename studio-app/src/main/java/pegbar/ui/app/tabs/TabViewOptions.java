package pegbar.ui.app.tabs;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldRole;
import pegbar.model.field.Fields;

/** What a tab has set up to work by. None of it is saved in a file. */
public final class TabViewOptions {
    /** A line across the stage: level at a height, or else upright. */
    public record Guide(boolean level, double at) {}

    /** Everything besides a clip itself that decides whether it is aligned. */
    private record Basis(
            Atlas atlas,
            List<ImageFile> images,
            StageSide side,
            @Nullable EngineProfile profile,
            Optional<Clip> reference,
            double scale,
            boolean flipped) {
        static Basis of(TabSnapshot shown) {
            PlayableCharacter playable = shown.playable();
            Fields fields = playable.character().fields();
            return new Basis(
                    playable.atlas(),
                    shown.sheets().images(),
                    playable.side(),
                    playable.profile(),
                    shown.referenceClip(),
                    fields.number(FieldRole.SCALE),
                    fields.flag(FieldRole.FLIP) != fields.flag(FieldRole.MADE_AS_PLAYER));
        }
    }

    private final Runnable onChange;
    private final Set<Integer> ghosts = new LinkedHashSet<>();
    private final Map<Clip, String> remarks = new HashMap<>();
    private Set<Integer> alsoSelected = Set.of();
    private List<Guide> guides = List.of();
    private @Nullable Basis remarkBasis;
    private @Nullable Integer reference;
    private @Nullable ClipMarker marker;
    private @Nullable DocumentTab second;

    TabViewOptions(Runnable onChange) {
        this.onChange = onChange;
    }

    /** The ids of the clips that stay in the picture as ghosts. */
    public List<Integer> ghosts() {
        return List.copyOf(ghosts);
    }

    /** Makes ghosts of clips, or if they all are, makes them no longer so. */
    public void toggleGhosts(List<Integer> clips) {
        if (!ghosts.addAll(clips)) clips.forEach(ghosts::remove);
        onChange.run();
    }

    public List<Guide> guides() {
        return guides;
    }

    public void setGuides(List<Guide> all) {
        guides = List.copyOf(all);
        onChange.run();
    }

    /** The id of the clip that was chosen to set others against. */
    public Optional<Integer> reference() {
        return Optional.ofNullable(reference);
    }

    public void setReference(@Nullable Integer clip) {
        reference = clip;
        onChange.run();
    }

    /** What auto-align said of a clip. It lasts until the clip changes, or anything else that it was measured against. */
    public Optional<String> remark(TabSnapshot now, Clip clip) {
        return Optional.ofNullable(remarks.get(clip))
                .filter(remark -> Basis.of(now).equals(remarkBasis));
    }

    public void setRemarks(TabSnapshot measured, Map<Clip, String> all) {
        remarkBasis = Basis.of(measured);
        remarks.clear();
        remarks.putAll(all);
        onChange.run();
    }

    /** The tab whose character stands opposite, for size. */
    public Optional<DocumentTab> second() {
        return Optional.ofNullable(second);
    }

    public void setSecond(@Nullable DocumentTab other) {
        second = other;
        onChange.run();
    }

    public void selectMark(@Nullable ClipMarker chosen) {
        marker = chosen;
        onChange.run();
    }

    /** Follows its clips to their new ids. */
    void renumber(Function<Integer, Optional<Integer>> now) {
        List<Integer> kept =
                ghosts.stream().flatMap(id -> now.apply(id).stream()).toList();
        ghosts.clear();
        ghosts.addAll(kept);
        alsoSelected =
                alsoSelected.stream().flatMap(id -> now.apply(id).stream()).collect(Collectors.toSet());
        reference = reference().flatMap(now).orElse(null);
    }

    Optional<ClipMarker> mark() {
        return Optional.ofNullable(marker);
    }

    Set<Integer> alsoSelected() {
        return alsoSelected;
    }

    void selectionChanged(Set<Integer> others, boolean anotherClip) {
        alsoSelected = Set.copyOf(others);
        if (anotherClip) marker = null;
    }
}
