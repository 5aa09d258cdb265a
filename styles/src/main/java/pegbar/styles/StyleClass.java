package pegbar.styles;

import javafx.css.PseudoClass;
import javafx.scene.Node;

/** The style classes that {@code pegbar.css} defines. Colours and sizes live there. */
public final class StyleClass {
    public static final String ACCENT = "accent";
    public static final String BAR = "bar";
    public static final String CARD = "card";
    public static final String CURRENT_FRAME = "current-frame";
    public static final String ERROR = "error";
    public static final String FLOATING = "floating";
    public static final String FORM = "form";
    public static final String FRAME_CELL = "frame-cell";
    public static final String FRAME_NUMBER = "frame-number";
    public static final String HEADING = "heading";
    public static final String HELD = "held";
    public static final String INLINE_NOTE = "inline-note";
    public static final String INVISIBLE = "invisible";
    public static final String LANE = "lane";
    public static final String CHIP = "chip";
    public static final String FRAME_BUTTON = "frame-button";
    public static final String LOGO = "logo";
    public static final String MUTED = "muted";
    public static final String NOTICE = "notice";
    public static final String PALETTE = "palette";
    public static final String PANEL_ITEM = "panel-item";

    public static final String PLAYHEAD = "playhead";
    public static final String PLAYED_RANGE = "played-range";
    public static final String PRIMARY_TOOL = "primary-tool";
    public static final String SLIM = "slim";
    public static final String TIGHT = "tight";
    public static final String PLAY_FOOTER = "play-foot";
    public static final String ROOMY = "roomy";
    public static final String ROOMY_TOOLS = "roomy-tools";
    public static final String SCRUB = "scrub";
    public static final String SIGNAL = "signal";
    public static final String SLIP = "slip";
    public static final String STATUS_BAR = "status-bar";
    public static final String STRONG = "strong";
    public static final String TAB_STRIP = "tab-strip";
    public static final String TITLE = "title";
    public static final String TOOL = "tool";
    public static final String TOP_BAR = "top-bar";
    public static final String TRANSPORT = "transport";
    public static final String WARNING = "warning";
    public static final String INSET_AREA = "well";

    public static final String GUIDE = "guide";
    public static final String GUIDE_DONE = "guide-done";
    public static final String GUIDE_TEXT = "guide-text";
    public static final String JOB_TITLE = "job-title";
    public static final String KEY_CAP = "key-cap";
    public static final String WELCOME_CARD = "welcome-card";
    public static final String WELCOME_SIDEBAR = "welcome-sidebar";

    public static final String BOARD_PICTURE = "board-picture";
    public static final String REVIEW_STATE = "review-state";
    public static final String CARD_WORDS = "card-words";
    public static final String GAME_NAME = "game-name";
    public static final String MEMORY_BAR = "memory-bar";
    public static final String OVERVIEW_CARD = "overview-card";
    public static final String OVERVIEW_HEADER = "overview-header";
    public static final String OVERVIEW_TAB = "overview-tab";
    public static final String OVERVIEW_TABLE = "overview-table";
    public static final String OVERVIEW_TOOLS = "overview-tools";
    public static final String PROBLEM_COUNTS = "problem-counts";
    public static final String SHEET_USE = "sheet-use";

    public static final PseudoClass INVALID = PseudoClass.getPseudoClass("invalid");
    public static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    public static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    public static final PseudoClass EDITED = PseudoClass.getPseudoClass("edited");
    public static final PseudoClass INFO = PseudoClass.getPseudoClass("info");

    private StyleClass() {}

    /** Adds classes to a node, and returns it. */
    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }
}
