package pegbar.model.song;

import pegbar.model.character.Clip;

/** The clip that a character shows, and the position in the clip's timeline. */
public record PlayingClip(Clip clip, int frameIndex) {}
