package pegbar.model.convert;

import pegbar.model.atlas.FrameRules;
import pegbar.model.character.CharacterDef;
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
