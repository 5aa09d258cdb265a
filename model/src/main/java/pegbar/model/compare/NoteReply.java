package pegbar.model.compare;

/** An answer to a note. Its id is unique among the replies of that note. */
public record NoteReply(String id, Signature written, String text) {}
