package pegbar.ui.widgets;

/** What the user can do about the active character's health icon. The inspector's rows and the menus share these. */
public record IconActions(Action choose, Action make, Action takeColour) {}
