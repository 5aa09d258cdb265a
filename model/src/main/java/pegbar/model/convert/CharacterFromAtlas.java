package pegbar.model.convert;

import java.util.List;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.character.DefaultStages;
import pegbar.model.character.Engines;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.PoseNameProposals;
import pegbar.model.character.StageSide;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Makes a Funkin' character from the clips of an atlas that has no character file. */
public final class CharacterFromAtlas {
    private CharacterFromAtlas() {}

    /** The side that an atlas seems to be drawn for. */
    public static StageSide likelySide(PlayableCharacter bare) {
        return Engines.PSYCH.likelySide(PoseNameProposals.of(bare.character(), bare.atlas()));
    }

    /**
     * Makes a character from an atlas that has its own animations. The suggested clips of such an atlas are Pegbar
     * clips.
     */
    public static PlayableCharacter ofTags(PlayableCharacter bare) {
        // The animations of an Animate atlas are its labels. If it has no labels, they are the symbols that move.
        // A clip that the user has named is always kept.
        List<String> labels = bare.atlas().libraries().stream()
                .flatMap(placedLibrary -> placedLibrary.library().labels().stream())
                .toList();
        CharacterDef character = toNativeCharacter(bare.with(bare.character()
                .withClips(bare.character().clips().stream()
                        .filter(clip -> bare.atlas().libraries().isEmpty()
                                || !clip.name().equals(clip.fields().text(FieldRole.TAG))
                                || (labels.isEmpty()
                                        ? bare.timeline(clip).size() > 1 || clip.id() == 0
                                        : labels.contains(clip.name())))
                        .toList())));
        for (Clip clip : character.clips()) {
            CharacterDef now = character;
            character = ClipNames.suggestGameName(clip.name())
                    .filter(name -> now.clipNamed(name).isEmpty())
                    .map(name -> now.withClip(clip.id(), old -> old.with(FieldRole.NAME, FieldValue.of(name))))
                    .orElse(now);
        }
        return bare.with(character.with(FieldRole.MADE_AS_PLAYER, FieldValue.of(bare.side() == StageSide.PLAYER)));
    }

    /**
     * Makes a Pegbar character from Pegbar clips. If the feet are not set, they are put under the middle of the resting
     * pose's box.
     */
    public static CharacterDef toNativeCharacter(PlayableCharacter bare) {
        CharacterDef from = bare.character();
        PlayableCharacter playable = bare.with(
                new CharacterDef(0, from.fileName(), Engines.NATIVE, from.fields(), from.clipSpecs(), from.clips()));
        return playable.referenceClip()
                .filter(clip -> from.fields().pair(FieldRole.FEET).equals(Vec2.ZERO))
                .map(clip -> {
                    Frame frame = playable.finalPose(clip).orElseThrow().frame();
                    Vec2 feet = new Vec2(
                                    frame.box().width() / 2, frame.drawnBounds().bottom())
                            .plus(clip.fields().pair(FieldRole.OFFSET));
                    return playable.character().with(FieldRole.FEET, FieldValue.of(feet.rint()));
                })
                .orElse(playable.character());
    }

    /**
     * Makes a character whose clips have the game's names. Its art faces as it was drawn, and it stands on the floor of
     * its side.
     */
    public static PlayableCharacter of(PlayableCharacter bare, StageSide side) {
        CharacterDef named = PoseNameProposals.of(bare.character(), bare.atlas());
        Fields fields = named.fields()
                .with(FieldRole.FLIP, FieldValue.of(named.fields().flag(FieldRole.FLIP) != (side == StageSide.PLAYER)));
        PlayableCharacter playable = bare.withSide(side)
                .with(new CharacterDef(
                        0,
                        named.fileName(),
                        Engines.PSYCH.withRules(FrameLookupRules.FLIXEL),
                        fields,
                        named.clipSpecs(),
                        named.clips()));
        return playable.referenceClip()
                .map(idle -> OffsetEdits.solve(
                        playable,
                        FieldRole.POSITION,
                        now -> {
                            Rect art = now.finalPose(idle).orElseThrow().drawnBounds();
                            return new Vec2(art.centre().x(), art.bottom());
                        },
                        DefaultStages.floorPoint(side).plus(fields.pair(FieldRole.POSITION))))
                .map(placed -> placed.with(placed.character()
                        .with(
                                FieldRole.POSITION,
                                FieldValue.of(placed.character()
                                        .fields()
                                        .pair(FieldRole.POSITION)
                                        .rint()))))
                .orElse(playable);
    }
}
