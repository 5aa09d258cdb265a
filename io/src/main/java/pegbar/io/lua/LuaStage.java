package pegbar.io.lua;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.StageSide;
import pegbar.model.song.Chart;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageProp;

/**
 * Builds a Psych Engine stage by running its script. The script's creation callbacks make the props. Then some beats are
 * played, only to see which props dance. Any thread.
 */
public final class LuaStage {
    private static final int MAX_SOURCE_BYTES = 1 << 20;
    private static final int BEATS = 16;
    private static final int MAX_LISTED = 12;
    private static final List<String> CREATION = List.of("onCreate", "onCreatePost");
    private static final Pattern CALLBACK = Pattern.compile("on[A-Z]\\w*|goodNoteHit|opponentNoteHit|noteMiss");
    private static final Pattern SONG_VARIABLE = Pattern.compile("\\bsong(?:Name|Path)\\b");
    private static final Pattern SONG_COMPARISON =
            Pattern.compile(SONG_VARIABLE + "(?::lower\\(\\))?\\)? *[=~]= *(['\"])(.{1,100}?)\\1");
    private static final Pattern PLACE = Pattern.compile("^[=@]?script:(\\d+):? *");

    private final String fileName;
    private final LuaScene scene;
    private final LuaSandbox sandbox;
    private final List<String> notes = new ArrayList<>();
    private boolean stopped;

    private LuaStage(StageDef stage, Path script, LuaSong song, Function<PropArt, Optional<Atlas>> frames) {
        fileName = String.valueOf(script.getFileName());
        scene = new LuaScene(stage, frames);
        sandbox = new LuaSandbox(scene::ignore);
        PsychCalls.install(sandbox, scene);
        setVariables(stage, song);
    }

    /**
     * Returns the stage with the script's props, and with notes about what was left out. A script that fails keeps the
     * props that it had made.
     *
     * @param frames gives the frames of an image, or nothing if the image is missing
     */
    public static StageDef run(StageDef stage, Path script, LuaSong song, Function<PropArt, Optional<Atlas>> frames) {
        String source;
        try {
            source = read(script);
        } catch (InputException e) {
            return stage.withLeftOut(List.of(
                    script.getFileName() + " was not run: " + e.problem().message() + "."));
        }
        return new LuaStage(stage, script, song, frames).build(source, song);
    }

    /** The names that a script compares the song's name with. It is empty if the script never asks for the song, or cannot be read. */
    public static Optional<List<String>> songsAskedFor(Path script) {
        try {
            String source = read(script);
            if (!SONG_VARIABLE.matcher(source).find()) return Optional.empty();
            return Optional.of(SONG_COMPARISON
                    .matcher(source)
                    .results()
                    .map(match -> match.group(2))
                    .distinct()
                    .toList());
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static String read(Path script) {
        return SourceText.decode(script.toString(), Limits.read(script, MAX_SOURCE_BYTES))
                .text();
    }

    private StageDef build(String source, LuaSong song) {
        stopped = !attempt(() -> sandbox.call(sandbox.compile(source)));
        CREATION.forEach(this::callBack);
        StageDef created = scene.toStage();
        if (!song.isChosen() && SONG_VARIABLE.matcher(source).find()) {
            notes.add(fileName + " asks which song is playing. Choose a song to see its scenery.");
            created = created.withItems(created.items().stream()
                    .filter(item -> !(item instanceof StageProp prop
                            && prop.art().image().toLowerCase(Locale.ROOT).contains(song.name())))
                    .toList());
        }
        addNote(
                "%s puts sprites on the HUD, which are not drawn: %s.",
                scene.addedWhere(sprite -> !sprite.isOnGameCamera));
        addNote(
                "%s repeats these sprites without end, but each is drawn once: %s.",
                scene.addedWhere(sprite -> sprite.repeats));
        addNote("%s makes calls that Pegbar does not run: %s.", scene.ignored());
        addNote(
                "%s has callbacks that Pegbar does not run: %s.",
                Stream.of(sandbox.globals().keys())
                        .filter(key -> sandbox.globals().rawget(key).isclosure())
                        .map(LuaValue::tojstring)
                        .filter(name -> CALLBACK.matcher(name).matches()
                                && !CREATION.contains(name)
                                && !name.equals("onBeatHit"))
                        .sorted()
                        .toList());
        for (int beat = 1; beat <= BEATS; beat++) {
            scene.beat = beat;
            scene.seconds = beat * 60 / song.bpm();
            sandbox.globals().rawset("curBeat", beat);
            sandbox.globals().rawset("curStep", 4 * beat);
            if (!callBack("onBeatHit")) break;
        }
        return created.withItems(created.items().stream().map(this::withDance).toList())
                .withLeftOut(notes);
    }

    private StageItem withDance(StageItem item) {
        if (!(item instanceof StageProp prop && prop.scripted() && prop.art() instanceof PropArt.Animated art)) {
            return item;
        }
        return scene.sprite(prop.name())
                .map(sprite -> prop.withArt(art.playing(art.animations(), art.first(), sprite.dance(BEATS))))
                .orElse(prop);
    }

    /** As in the game, an error in one callback does not keep the next one from running. */
    private boolean callBack(String name) {
        LuaValue callback = sandbox.globals().rawget(name);
        return !stopped && callback.isclosure() && attempt(() -> sandbox.call(callback));
    }

    private boolean attempt(Runnable code) {
        try {
            code.run();
            return true;
        } catch (LuaLimits.LimitError e) {
            stopped = true;
            noteFailure(String.valueOf(e.getMessage()));
        } catch (StackOverflowError e) {
            stopped = true;
            noteFailure("it is nested too deeply");
        } catch (LuaError e) {
            noteFailure(String.valueOf(e.getMessage()));
        }
        return false;
    }

    private void noteFailure(String message) {
        Matcher place = PLACE.matcher(message);
        String line = place.find()
                ? place.group(1)
                : Integer.toString(sandbox.limits().line());
        String cause = place.replaceFirst("").lines().findFirst().orElse("").strip();
        notes.add(fileName + " stopped at line " + line + ": " + cause.substring(0, Math.min(200, cause.length()))
                + ". What it had made by then is shown.");
    }

    private void addNote(String sentence, Collection<String> names) {
        if (names.isEmpty()) return;
        String more = names.size() > MAX_LISTED ? " and " + (names.size() - MAX_LISTED) + " more" : "";
        notes.add(String.format(
                Locale.ROOT,
                sentence,
                fileName,
                names.stream().limit(MAX_LISTED).collect(Collectors.joining(", ")) + more));
    }

    /** Sets the variables that Psych gives every script, with the game's usual settings. */
    private void setVariables(StageDef stage, LuaSong song) {
        Globals globals = sandbox.globals();
        Map.of(
                        "songName",
                        song.name(),
                        "songPath",
                        Chart.psychPathName(song.name()),
                        "curStage",
                        stage.id(),
                        "dadName",
                        song.opponent(),
                        "boyfriendName",
                        song.player(),
                        "gfName",
                        song.girlfriend(),
                        "difficultyName",
                        "Normal",
                        "version",
                        "1.0.4",
                        "buildTarget",
                        "windows")
                .forEach(globals::set);
        Map.of(
                        "bpm",
                        song.bpm(),
                        "curBpm",
                        song.bpm(),
                        "crochet",
                        60_000 / song.bpm(),
                        "stepCrochet",
                        15_000 / song.bpm(),
                        "screenWidth",
                        (double) StageCamera.WIDTH,
                        "screenHeight",
                        (double) StageCamera.HEIGHT,
                        "playbackRate",
                        1.0,
                        "difficulty",
                        1.0,
                        "framerate",
                        60.0)
                .forEach(globals::set);
        Stream.of("curBeat", "curStep", "curSection", "curDecBeat", "curDecStep")
                .forEach(name -> globals.set(name, 0));
        Stream.of(
                        "lowQuality",
                        "downscroll",
                        "middlescroll",
                        "isStoryMode",
                        "seenCutscene",
                        "mustHitSection",
                        "hideHud",
                        "botPlay")
                .forEach(name -> globals.set(name, LuaValue.FALSE));
        Stream.of("shadersEnabled", "flashingLights", "cameraZoomOnBeat")
                .forEach(name -> globals.set(name, LuaValue.TRUE));
        Map.of("Boyfriend", StageSide.PLAYER, "Opponent", StageSide.OPPONENT, "Girlfriend", StageSide.GIRLFRIEND)
                .forEach((name, side) -> {
                    globals.set(
                            "default" + name + "X", stage.slot(side).position().x());
                    globals.set(
                            "default" + name + "Y", stage.slot(side).position().y());
                });
    }
}
