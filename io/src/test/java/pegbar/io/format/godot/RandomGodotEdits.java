package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import pegbar.io.format.Document;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;

/** Random edits of a Godot file, for the tests that save it. */
final class RandomGodotEdits {
    private RandomGodotEdits() {}

    /** One of the edits that the window offers, on the first character. */
    static Document apply(Document document, Random random) {
        CharacterDef character = document.characters().get(0);
        Clip clip = character.clips().get(random.nextInt(character.clips().size()));
        List<ListedFrame> entries = new ArrayList<>(ListedFrame.of(clip));
        int at = random.nextInt(entries.size());
        ListedFrame entry = entries.get(at);
        if (entry.isBlank()) return document;
        switch (random.nextInt(10)) {
            case 0 -> clip = clip.with(FieldRole.FPS, FieldValue.of(4 + random.nextInt(40) / 2.0));
            case 1 ->
                clip = clip.with(FieldRole.LOOP, FieldValue.of(!clip.fields().flag(FieldRole.LOOP)));
            case 2 -> clip = clip.with(FieldRole.NAME, FieldValue.of("a \"%s\" \\ é" + random.nextInt()));
            case 3 -> entries.set(at, entry.withDuration(0.5 + random.nextInt(5) / 2.0));
            case 4 -> entries.add(random.nextInt(entries.size() + 1), entry);
            case 5 -> Collections.swap(entries, at, random.nextInt(entries.size()));
            case 6 -> entries.remove(entry);
            case 7 ->
                entries.add(
                        at,
                        TextureCut.of(
                                        new Rect(random.nextInt(8), random.nextInt(8), 7, 8),
                                        random.nextBoolean() ? Rect.EMPTY : new Rect(1, 2, 4, 3))
                                .entry(entry.sheet())
                                .withDuration(1));
            case 8 -> character = CharacterEdits.duplicateClip(clip.id()).apply(character);
            default ->
                character = character.clips().size() > 2
                        ? CharacterEdits.deleteClip(clip.id()).apply(character)
                        : character;
        }
        Clip changed = entries.isEmpty() ? clip : ListedFrame.replaceAll(clip, entries);
        return document.with(character.withClip(clip.id(), old -> changed));
    }
}
