// Runs a game's loading code in Phaser or PixiJS, plays the animations, and reports what the engine drew. See WebEngines.java.
'use strict';

const AsyncFunction = (async () => {}).constructor;
const STEP_MILLIS = 0.125;
const started = {};

function loadScript(engine) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: `/engine/${engine}.js`, onload: resolve, onerror: reject });
    document.head.append(script);
  });
}

async function startPhaser(engine) {
  await loadScript(engine);
  const Phaser = window.Phaser;
  const game = await new Promise(resolve => new Phaser.Game({
    type: Phaser.WEBGL, width: VIEW.size, height: VIEW.size, backgroundColor: VIEW.backdrop, pixelArt: true,
    banner: false, audio: { noAudio: true }, scene: { create() { resolve(this.game); } },
  }));
  return { Phaser, game };
}

async function startPixi(engine) {
  await loadScript(engine);
  PIXI.TextureStyle.defaultOptions.scaleMode = 'nearest';
  const app = new PIXI.Application();
  await app.init({ width: VIEW.size, height: VIEW.size, background: VIEW.backdrop, preference: 'webgl', autoStart: false });
  return app;
}

/** The canvas's pixels, as a PNG in Base64. */
function picture(canvas) {
  return canvas.toDataURL().split(',')[1];
}

/** Runs `preload` and `create` from some code in a new scene of an empty game, and gives that scene to `probe`. */
async function inPhaser(engine, base, code, probe) {
  const { Phaser, game } = await (started[engine] ??= startPhaser(engine));
  window.Phaser = Phaser;
  game.scene.getScenes(false).forEach(scene => game.scene.remove(scene.scene.key));
  game.anims.anims.clear();
  game.anims.globalTimeScale = 1;
  game.textures.getTextureKeys().forEach(key => game.textures.remove(key));
  [game.cache.json, game.cache.xml].forEach(cache => cache.getKeys().forEach(key => cache.remove(key)));
  const user = new Function(`${code}\nreturn { preload, create };`)();
  game.loop.wake();
  const scene = await new Promise((resolve, reject) => {
    window.onerror = message => reject(new Error(message));
    game.scene.add('game', {
      preload() {
        this.load.setBaseURL(base);
        this.load.on('loaderror', file => reject(new Error(`Phaser could not load ${file.src}`)));
        user.preload.call(this);
      },
      create() {
        user.create.call(this);
        resolve(this);
      },
    }, true);
  }).finally(() => game.loop.sleep());
  return probe(scene);
}

/** Plays each animation on the scene's first sprite by Phaser's own clock, and lists when each frame appears. */
function playInPhaser(scene, wanted) {
  const { game } = scene;
  const sprite = scene.children.first.setPosition(VIEW.origin, VIEW.origin);
  const played = {};
  for (const { name, millis, repeat } of wanted) {
    if (!game.anims.exists(name)) continue;
    // The animation before this one may have hidden the sprite when it ended.
    sprite.setVisible(true).play(repeat === null ? name : { key: name, repeat });
    const steps = played[name] = [];
    const pictures = new Map();
    for (let time = 0, shown = null; time <= millis; time += STEP_MILLIS) {
      if (sprite.anims.currentFrame !== shown) {
        shown = sprite.anims.currentFrame;
        if (!pictures.has(shown)) {
          game.renderer.preRender();
          game.scene.render(game.renderer);
          game.renderer.postRender();
          pictures.set(shown, picture(game.canvas));
        }
        steps.push({ millis: time, picture: pictures.get(shown) });
      }
      sprite.anims.update(time, STEP_MILLIS);
    }
  }
  return played;
}

/** Runs code that makes `animations` and the AnimatedSprite `hero`, and shows every frame of each animation with that sprite. */
async function playInPixi(engine, base, code, wanted) {
  const app = await (started[engine] ??= startPixi(engine));
  app.stage.removeChildren();
  PIXI.Assets.reset();
  await PIXI.Assets.init({ basePath: base, skipDetections: true, preferences: { preferWorkers: false } });
  const { animations, hero } = await new AsyncFunction('app', `${code}\nreturn { animations, hero };`)(app);
  hero.position.set(VIEW.origin);
  const played = {};
  for (const { name } of wanted) {
    if (!animations[name]) continue;
    if (animations[name].includes(undefined)) throw new Error(`the animation ${name} holds undefined`);
    hero.textures = animations[name];
    played[name] = animations[name].map((texture, index) => {
      hero.gotoAndStop(index);
      app.render();
      return { millis: 0, picture: picture(app.canvas) };
    });
  }
  return played;
}
