package pegbar.engines;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.engines.WebEngines.Engine;
import pegbar.io.testing.BoxedHero;
import pegbar.testing.LongRun;

/** Phaser loads an exported hero with the code in the manual, and must have its boxes and events as Pegbar does. */
@LongRun
class PhaserGameplayTest {
    private static final String PROBE = """
            const { game, hero, gameplay } = scene;
            const report = {};
            const text = (...numbers) => numbers.map(n => Math.round(n * 1000) / 1000 + 0).join(' ');
            hero.setPosition(40, 40);
            const drawn = () => {
              game.step(0, 0);
              const context = Object.assign(document.createElement('canvas'), { width: 80, height: 80 }).getContext('2d');
              context.drawImage(game.canvas, 0, 0);
              const pixels = context.getImageData(0, 0, 80, 80).data;
              const red = [...Array(6400).keys()].filter(i => pixels[4 * i] > 240 && pixels[4 * i + 1] < 9 && pixels[4 * i + 2] < 9);
              const xs = red.map(i => i % 80 - 40), ys = red.map(i => Math.floor(i / 80) - 40);
              const x = Math.min(...xs), y = Math.min(...ys);
              return text(x, y, Math.max(...xs) + 1 - x, Math.max(...ys) + 1 - y);
            };
            for (const key of ['attack', 'attack-left']) for (const flip of [false, true]) {
              report[`${key} ${flip}`] = [0, 1, 2, 3].map(frame => {
                hero.play({ key, startFrame: frame }).setFlipX(flip);
                if (frame === 1) report[`art ${key} ${flip}`] = drawn();
                const hand = gameplay.point('hand');
                return gameplay.boxes('hit').map(({ rect }) => text(rect.x - 40, rect.y - 40, rect.width, rect.height))
                  + (hand ? ` @ ${text(hand.x - 40, hand.y - 40)}` : '');
              });
            }
            let events = [];
            hero.on('animationevent', name => events.push(name));
            const record = (title, step, millis, start) => {
              events = [];
              start();
              for (let time = step; time <= millis; time += step) hero.anims.update(time, step);
              report[title] = (report[title] ?? []).concat(events);
            };
            for (const step of [10, 190]) {
              record(`run ${step}`, step, 570, () => hero.play('run'));
              record(`attack ${step}`, step, 570, () => hero.play('attack'));
              record(`attack ${step}`, step, 570, () => hero.play('attack'));
            }
            record('idle', 10, 450, () => hero.play('idle'));
            record('skipped', 10, 500, () => hero.play('attack').anims.setCurrentFrame(hero.anims.currentAnim.frames[3]));
            record('restarted', 10, 70, () => hero.play('attack'));
            record('restarted', 10, 500, () => hero.anims.restart());
            hero.play('attack').setFlipX(false);
            const hits = () => gameplay.boxes('hit').map(({ rect }) => text(rect.x - 40, rect.y - 40, rect.width, rect.height));
            hero.anims.setCurrentFrame(hero.anims.currentAnim.frames[3]);
            report.skippedHits = hits();
            game.step(0, 0);
            report.laterHits = hits();
            report.jump = gameplay.movement.jump_height;
            return report;
            """;

    @TempDir
    Path root;

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    @Test
    void boxesFollowTheFramesAndEachEventFiresOnceAPass() throws Exception {
        TestGame game = TestGame.in(root);
        game.pack(BoxedHero.write(game.folder().resolve("art")), "phaser", ".json");
        try (WebEngines engines = new WebEngines(root)) {
            for (Engine engine : List.of(Engine.PHASER_3, Engine.PHASER_4)) {
                JsonNode report = engines.askPhaser(
                        engine, game.folder(), WebEngines.codeInManual("Phaser, with boxes and events"), PROBE);
                assertBoxes(report);
                assertEvents(report);
                assertEquals(50, report.get("jump").asInt());
            }
        }
    }

    private static void assertBoxes(JsonNode report) {
        assertEquals(
                BoxedHero.ATTACK.subList(1, 3).stream()
                        .map(text -> text.replaceFirst(" @.*", ""))
                        .toList(),
                texts(report.get("skippedHits")));
        assertEquals(List.of(), texts(report.get("laterHits")));
        assertEquals(BoxedHero.ATTACK, texts(report.get("attack false")));
        assertEquals(BoxedHero.MIRRORED_ATTACK, texts(report.get("attack true")));
        assertEquals(BoxedHero.MIRRORED_ATTACK, texts(report.get("attack-left false")));
        assertEquals(BoxedHero.ATTACK, texts(report.get("attack-left true")));
        // On frame 1, the hit box is drawn exactly round the art.
        assertEquals("-2 -16 6 16", report.get("art attack false").asText());
        assertEquals("-4 -16 6 16", report.get("art attack true").asText());
        assertEquals("-4 -16 6 16", report.get("art attack-left false").asText());
    }

    /** A step of 190 ms passes up to four frames at once. */
    private static void assertEvents(JsonNode report) {
        String odd = BoxedHero.ODD;
        for (String step : List.of(" 10", " 190")) {
            assertEquals(
                    List.of("step", "dust", odd, "step", "dust", odd, "step", "dust", odd),
                    texts(report.get("run" + step)));
            assertEquals(List.of("wind", "swing", "done", "wind", "swing", "done"), texts(report.get("attack" + step)));
        }
        assertEquals(Collections.nCopies(5, "breath"), texts(report.get("idle")));
        assertEquals(List.of("wind", "swing", "done"), texts(report.get("skipped")));
        assertEquals(List.of("wind", "swing", "wind", "swing", "done"), texts(report.get("restarted")));
    }
}
