package pegbar.styles;

import javafx.scene.Node;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.SVGPath;
import org.kordamp.ikonli.javafx.FontIcon;

/** The icons, by what they stand for. */
public enum Icon {
    ADD("plus"),
    ALIGN("zap"),
    ARROW("arrow-up-right"),
    ATLAS("image"),
    BACKWARDS("rewind"),
    BOX("square"),
    CAMERA("video"),
    CHARACTER("user"),
    CHECKERBOARD("grid"),
    CLOSE("x"),
    DELETE("trash-2"),
    DOWN("arrow-down"),
    DUPLICATE("copy"),
    EFFECTS("sliders"),
    ERROR("alert-circle"),
    FILE("file-text"),
    FIRST("skip-back"),
    FIT("maximize"),
    FOLDER("folder"),

    GAME_VIEW("monitor"),
    GHOST("users"),
    HEALTH("heart"),
    IMPORT("download"),
    MODEL("box"),
    SCRIPT("code"),
    LAST("skip-forward"),
    LEFT("arrow-left"),
    LINK("corner-left-up"),
    LOOP("repeat"),
    MATCH("target"),
    MEMORY("cpu"),
    MOVE_CLIP("move"),
    MOVE_FRAME("film"),
    MUTE("volume-x"),
    NEXT("chevron-right"),
    NOTE("info"),
    OK("check"),
    PIN("eye"),
    SECOND("user-plus"),
    SING("music"),
    ONION_SKIN("layers"),
    ORIGIN("crosshair"),
    PAUSE("pause"),
    PEN("edit-3"),
    PLAY("play"),
    PREVIOUS("chevron-left"),
    REFRESH("refresh-cw"),
    REPLY("message-square"),
    REVERT("rotate-ccw"),
    RIGHT("arrow-right"),
    TABLE("list"),
    TRAIL("activity"),
    UNCHECKED("circle"),
    UNUSED("archive"),
    UP("arrow-up"),
    WARNING("alert-triangle"),
    ZOOM_IN("zoom-in"),
    ZOOM_OUT("zoom-out");

    private final String feather;

    Icon(String feather) {
        this.feather = feather;
    }

    /** Returns a new node that shows this icon. */
    public Node node() {
        FontIcon icon = new FontIcon("fth-" + feather);
        if (this == ERROR) icon.getStyleClass().add(StyleClass.ERROR);
        if (this == WARNING) icon.getStyleClass().add(StyleClass.WARNING);
        return icon;
    }

    /** Returns Pegbar's logo: a bar with a round peg between two flat pegs. */
    public static SVGPath logo() {
        SVGPath logo = StyleClass.styled(new SVGPath(), StyleClass.LOGO);
        logo.setFillRule(FillRule.EVEN_ODD);
        logo.setContent("M12 0H44A12 12 0 0 1 56 12V44A12 12 0 0 1 44 56H12A12 12 0 0 1 0 44V12A12 12 0 0 1 12 0Z"
                + "M9 21H17A2.5 2.5 0 0 1 17 26H9A2.5 2.5 0 0 1 9 21ZM39 21H47A2.5 2.5 0 0 1 47 26H39A2.5 2.5 0 0 1 39 21Z"
                + "M28 18.5A5 5 0 0 1 28 28.5A5 5 0 0 1 28 18.5ZM9 33H47A2.5 2.5 0 0 1 47 38H9A2.5 2.5 0 0 1 9 33Z");
        return logo;
    }
}
