package pegbar.io.stage;

import java.util.Set;
import java.util.regex.Pattern;
import pegbar.model.stage.StageEngine;

/** What the games themselves supply, so that a mod may use it without having it. */
final class BaseGameStages {
    /** Psych Engine draws these with compiled code, so their files have no scenery. */
    static final Set<String> COMPILED_IN_PSYCH =
            words("stage spooky philly limo mall mallEvil school schoolEvil tank phillyStreets phillyBlazin");

    private static final Set<String> V_SLICE = words("mainStage spookyMansion phillyTrain limoRide mallXmas mallEvil"
            + " school schoolEvil tankmanBattlefield phillyStreets phillyBlazin sserafim");

    private static final Set<String> CODENAME =
            words("stage spooky philly limo mall mall-evil mallEvil school school-evil schoolEvil tank");

    /** The pictures of the first seven weeks. Each engine keeps them in folders of its own. */
    private static final Set<String> PICTURES = words("stageback stagefront stagecurtains stage_light spotlight smoke"
            + " halloween_bg halloween_bg_low sky city win window win0 win1 win2 win3 win4 behindTrain train street"
            + " gradient particle limoSunset bgLimo limoDancer limoDrive fastCarLol bgWalls upperBop bgEscalator"
            + " christmasTree bottomBop fgSnow santa evilBG evilTree evilSnow weebSky weebSchool weebStreet weebTrees"
            + " weebTreesBack weebBackTrees petals bgFreaks bgGhouls animatedEvilSchool animatedEvilSchool_low"
            + " evilSchoolBG evilSchoolFG tankSky tankClouds tankMountains tankBuildings tankRuins smokeLeft smokeRight"
            + " tankWatchtower tankRolling tankGround tankmanKilled1 tank0 tank1 tank2 tank3 tank4 tank5");

    /** At the top of {@code images} lie only those of the weeks without a folder. */
    private static final Pattern PICTURE_PLACE = Pattern.compile(
            "(?:stage|spotlight|smoke|halloween|tank)\\w*" + "|(?:philly|limo|christmas|weeb|weeb/evil)/\\w+");

    private static final Pattern CODENAME_PICTURE_PLACE =
            Pattern.compile("stages/(?:default|spooky|philly|limo|mall|school|tank)(?:/evil)?/\\w+");

    /** The folders of the later stages, whose many pictures are not listed. */
    private static final Pattern LATER_FOLDER =
            Pattern.compile("(?:phillyStreets|phillyBlazin|(?:(?:philly|limo|christmas|weeb)/)?erect)/.+");

    private BaseGameStages() {}

    static boolean hasStage(StageEngine engine, String id) {
        return switch (engine) {
            case PSYCH -> COMPILED_IN_PSYCH.contains(id);
            case V_SLICE -> V_SLICE.contains(id.replaceFirst("Erect$", ""));
            case CODENAME -> CODENAME.contains(id);
        };
    }

    static boolean hasImage(StageEngine engine, String image) {
        boolean known = PICTURES.contains(image.substring(image.lastIndexOf('/') + 1));
        if (engine == StageEngine.CODENAME) {
            return known && CODENAME_PICTURE_PLACE.matcher(image).matches();
        }
        return (known && PICTURE_PLACE.matcher(image).matches())
                || LATER_FOLDER.matcher(image).matches();
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }
}
