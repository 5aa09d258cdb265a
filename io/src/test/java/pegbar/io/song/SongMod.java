package pegbar.io.song;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;

/** Writes small mods with charts. Texts use ' for quotes. Every clip has four frames at 10 a second, so it lasts 0.4 s. */
record SongMod(Path root) {
    static final String SING = "singLEFT singDOWN singUP singRIGHT";
    private static final String[] FRAMES = {"f0000", "f0001", "f0002", "f0003"};

    Path write(String file, String text) {
        return Fixtures.write(root.resolve(file), text.replace('\'', '"'));
    }

    PlayableCharacter psych(String id, String clips) {
        String text = Fixtures.psych(
                "", Stream.of(clips.split(" ")).map(name -> name + ":f:0,0").toArray(String[]::new));
        return character("characters/" + id + ".json", text.replace("'fps': 24", "'fps': 10"));
    }

    PlayableCharacter vSlice(String id, String clips) {
        return character(
                "data/characters/" + id + ".json",
                Stream.of(clips.split(" "))
                        .map(name -> "{'name': '" + name + "', 'prefix': 'f', 'frameRate': 10}")
                        .collect(Collectors.joining(
                                ",", "{'assetPath': 'characters/hero', 'singTime': 4, 'animations': [", "]}")));
    }

    PlayableCharacter codename(String id, String clips) {
        return character(
                "data/characters/" + id + ".xml",
                Stream.of(clips.split(" "))
                        .map(name -> "<anim name='" + name + "' anim='f' fps='10'/>")
                        .collect(Collectors.joining("", "<character sprite='hero'>", "</character>")));
    }

    /** A chart at 100 beats a minute, where a step is 150 ms, between the characters "rival" and "hero". */
    Path psychChart(String more, String sections) {
        return write(
                "data/tune/tune.json",
                "{'song': {'song': 'Tune', 'bpm': 100, 'player1': 'hero', 'player2': 'rival', " + more + "'notes': ["
                        + sections + "]}}");
    }

    Path vSliceChart(String notes, String events) {
        write(
                "data/songs/tune/tune-metadata.json",
                "{'songName': 'Tune', 'timeChanges': [{'t': 0, 'bpm': 100}], 'playData': {'stage': 'mainStage', 'characters': {'player': 'hero', 'opponent': 'rival'}}}");
        return write(
                "data/songs/tune/tune-chart.json",
                "{'version': '2.0.0', 'notes': {'normal': [" + notes + "]}, 'events': [" + events + "]}");
    }

    Path codenameChart(String notes, String events) {
        write("songs/tune/meta.json", "{'bpm': 100}");
        return write(
                "songs/tune/charts/hard.json",
                "{'codenameChart': true, 'noteTypes': ['Alt Anim Note', 'No Anim Note'], 'events': [" + events
                        + "], 'strumLines': [{'type': 0, 'characters': ['rival'], 'notes': [" + notes
                        + "]}, {'type': 1, 'characters': ['hero', 'friend'], 'notes': []}]}");
    }

    private PlayableCharacter character(String file, String text) {
        return Fixtures.playable(Fixtures.character(root, file, text, FRAMES), StageSide.OPPONENT);
    }
}
