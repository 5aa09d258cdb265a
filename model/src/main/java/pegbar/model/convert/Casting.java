package pegbar.model.convert;

import java.util.List;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.character.Engines;
import pegbar.model.character.Figure;
import pegbar.model.character.Proposals;
import pegbar.model.character.Side;
import pegbar.model.character.Stages;
import pegbar.model.edit.Offsets;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Makes a Funkin' character of a bare atlas's clips. */
public final class Casting {
    private Casting() {}

    /** The side that an atlas seems to be drawn for. */
    public static Side likelySide(Figure bare) {
        return Engines.PSYCH.likelySide(Proposals.of(bare.character(), bare.atlas()));
    }

    /** The same for an atlas with animations of its own, whose suggested clips are of our own kind. */
    public static Figure ofTags(Figure bare) {
        // Of an Animate atlas, the labels are its animations; without any, the symbols that move are. A clip
        // that the user has named is always kept.
        List<String> labels = bare.atlas().libraries().stream()
                .flatMap(placed -> placed.library().labels().stream())
                .toList();
        CharacterDef character = standing(bare.with(bare.character()
                .withClips(bare.character().clips().stream()
                        .filter(clip -> bare.atlas().libraries().isEmpty()
                                || !clip.name().equals(clip.fields().text(Role.TAG))
                                || (labels.isEmpty()
                                        ? bare.timeline(clip).size() > 1 || clip.id() == 0
                                        : labels.contains(clip.name())))
                        .toList())));
        for (Clip clip : character.clips()) {
            CharacterDef now = character;
            character = ClipNames.propose(clip.name())
                    .filter(name -> now.clipNamed(name).isEmpty())
                    .map(name -> now.withClip(clip.id(), old -> old.with(Role.NAME, Value.of(name))))
                    .orElse(now);
        }
        return bare.with(character.with(Role.MADE_AS_PLAYER, Value.of(bare.side() == Side.PLAYER)));
    }

    /** Clips of our own kind as our own character, with its feet under the middle of its resting pose's box, unless they have been set. */
    public static CharacterDef standing(Figure bare) {
        CharacterDef from = bare.character();
        Figure figure = bare.with(
                new CharacterDef(0, from.fileName(), Engines.NATIVE, from.fields(), from.clipSpecs(), from.clips()));
        return figure.reference()
                .filter(clip -> from.fields().pair(Role.FEET).equals(Vec2.ZERO))
                .map(clip -> {
                    Frame frame = figure.settled(clip).orElseThrow().frame();
                    Vec2 feet = new Vec2(frame.box().width() / 2, frame.drawn().bottom())
                            .plus(clip.fields().pair(Role.OFFSET));
                    return figure.character().with(Role.FEET, Value.of(feet.rint()));
                })
                .orElse(figure.character());
    }

    /** The character with proposed names, showing its art as drawn, and standing on the floor of its side. */
    public static Figure of(Figure bare, Side side) {
        CharacterDef named = Proposals.of(bare.character(), bare.atlas());
        Fields fields =
                named.fields().with(Role.FLIP, Value.of(named.fields().flag(Role.FLIP) != (side == Side.PLAYER)));
        Figure figure = bare.on(side)
                .with(new CharacterDef(
                        0,
                        named.fileName(),
                        Engines.PSYCH.under(FrameRules.FLIXEL),
                        fields,
                        named.clipSpecs(),
                        named.clips()));
        return figure.reference()
                .map(idle -> Offsets.solve(
                        figure,
                        Role.POSITION,
                        now -> {
                            Rect art = now.settled(idle).orElseThrow().drawn();
                            return new Vec2(art.centre().x(), art.bottom());
                        },
                        Stages.floor(side).plus(fields.pair(Role.POSITION))))
                .map(placed -> placed.with(placed.character()
                        .with(
                                Role.POSITION,
                                Value.of(placed.character()
                                        .fields()
                                        .pair(Role.POSITION)
                                        .rint()))))
                .orElse(figure);
    }
}
