// Gives a Phaser sprite the boxes, points and events of a NAME.gameplay.json file.
// Pegbar wrote this script, and never replaces it. Delete it and export again to get a new copy.
globalThis.PegbarGameplay = class {
  constructor(sprite, data) {
    this.sprite = sprite;
    this.data = data;
    this.movement = data.movement;
    this.roles = data.roles;
    this.animations = new Map(data.animations.map(animation => [animation.name, animation]));
    sprite.setScale(data.sprite_scale);
    sprite.setOrigin(data.origin[0] / data.frame_size[0], data.origin[1] / data.frame_size[1]);

    // The frames that began in this step of the game. Their hit boxes count, even if the frames are already over.
    this.begun = [];
    const forget = () => { this.begun = []; };
    const { events } = sprite.scene;
    events.on('preupdate', forget);
    sprite.once('destroy', () => events.off('preupdate', forget));

    // The sprite emits 'animationevent' once for each event, also for the frames that a slow computer skips.
    let next = 0;
    const sendEvents = (animation, frame) => {
      const frames = this.animations.get(animation.key)?.frames ?? [];
      const { anims } = sprite;
      if (frame.index - 1 < next || !anims.forward || !anims.isPlaying) next = frame.index - 1;
      // A listener may start another animation.
      while (anims.isPlaying && anims.currentAnim === animation && next < anims.currentFrame.index) {
        this.begun.push(frames[next]);
        for (const name of frames[next++]?.events ?? []) sprite.emit('animationevent', name, animation.key);
      }
    };
    const start = (animation, frame) => {
      forget();
      next = frame.index - 1;
      sendEvents(animation, frame);
    };
    sprite.on('animationstart', start).on('animationupdate', sendEvents);
    if (sprite.anims.isPlaying) next = sprite.anims.currentFrame.index;
  }

  // The boxes of the frame that shows, as { name, kind, rect } with a Rectangle in the world. The kind is optional.
  // The hit boxes of frames that this step has skipped are among them.
  boxes(kind) {
    const shown = this.frame();
    const skipped = this.begun.filter(frame => frame !== shown).flatMap(frame => frame?.boxes ?? []).filter(box => box.kind === 'hit');
    const all = new Map([...skipped, ...shown?.boxes ?? []].map(box => [JSON.stringify(box), box]));
    return [...all.values()].filter(box => !kind || box.kind === kind).map(({ name, kind, rect }) => {
      const a = this.toWorld(rect[0], rect[1]);
      const b = this.toWorld(rect[0] + rect[2], rect[1] + rect[3]);
      return { name, kind, rect: Phaser.Geom.Rectangle.FromXY(a.x, a.y, b.x, b.y) };
    });
  }

  // A point of the frame that shows, as { x, y } in the world. Undefined if the frame does not have it.
  point(name) {
    const point = this.frame()?.points.find(one => one.name === name);
    return point && this.toWorld(...point.at);
  }

  frame() {
    const { currentAnim, currentFrame } = this.sprite.anims;
    return this.animations.get(currentAnim?.key)?.frames[currentFrame.index - 1];
  }

  toWorld(x, y) {
    const { sprite, data: { sprite_scale: scale } } = this;
    return sprite.getWorldTransformMatrix().transformPoint((sprite.flipX ? -x : x) / scale, (sprite.flipY ? -y : y) / scale);
  }
};
