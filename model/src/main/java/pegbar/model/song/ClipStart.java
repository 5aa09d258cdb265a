package pegbar.model.song;

/** A character starts a clip from its first frame. The clip has the name that the game uses on the role's side. */
public record ClipStart(long time, Role role, String clip) {}
