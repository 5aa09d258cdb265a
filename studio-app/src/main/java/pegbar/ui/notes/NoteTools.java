package pegbar.ui.notes;

import pegbar.ui.widgets.MenuModel;

/** The parts of the window that deal with notes in every workspace. */
public record NoteTools(NotesViewModel notes, AllNotesCard allNotes, ReportActions reports) {
    /** Adds the actions on the whole game's notes to a menu, and returns that menu. */
    public MenuModel addTo(MenuModel menu) {
        return menu.group(allNotes.show, reports.html, reports.csv, reports.markdown);
    }
}
