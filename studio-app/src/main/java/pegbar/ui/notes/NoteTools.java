package pegbar.ui.notes;

/** The parts of the window that deal with notes in every workspace. */
public record NoteTools(NotesViewModel notes, AllNotesCard allNotes, ReportActions reports) {}
