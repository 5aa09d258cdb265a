package pegbar.model.character;

import java.util.List;
import java.util.Map;
import pegbar.model.atlas.FrameLookupRules;

/** The games whose rules Pegbar knows. */
public final class Engines {
    /** A bare atlas in current Flixel, with no stage. */
    public static final Engine FLIXEL = new PsychEngine("Flixel", FrameLookupRules.FLIXEL, Map.of());

    /** Psych 1.0, which is built on Flixel 5.6.1. */
    public static final Engine PSYCH =
            new PsychEngine("Psych Engine", FrameLookupRules.FLIXEL_BEFORE_5_7, DefaultStages.BY_CORNER);

    public static final Engine V_SLICE = new VSliceEngine(FrameLookupRules.FLIXEL_ONE_POOL);

    /** Codename's own fork of Flixel sorts frames as the versions before 5.7 do. */
    public static final Engine CODENAME = new CodenameEngine(FrameLookupRules.FLIXEL_BEFORE_5_7);

    /** Pegbar's own character file. */
    public static final Engine NATIVE = new NativeEngine(FrameLookupRules.FLIXEL_ONE_POOL, DefaultStages.BY_FEET);

    /** A bare atlas of any other engine, playing its own animations, with no stage. */
    public static final Engine PLAIN = new NativeEngine(FrameLookupRules.FLIXEL_ONE_POOL, Map.of());

    public static final Engine BEVY = new BevyEngine(null);

    private Engines() {}

    /** A Bevy game whose enum of animations has these names. */
    public static Engine bevy(List<String> clipNames) {
        return new BevyEngine(List.copyOf(clipNames));
    }
}
