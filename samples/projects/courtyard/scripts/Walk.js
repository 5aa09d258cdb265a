// The arrows or WASD walk, and Shift runs.
function axis(input, less, alsoLess, more, alsoMore) {
  return (input.is_held(more) || input.is_held(alsoMore)) - (input.is_held(less) || input.is_held(alsoLess));
}

function on_update(dt, input) {
  var x = axis(input, "KeyA", "ArrowLeft", "KeyD", "ArrowRight");
  var z = axis(input, "KeyW", "ArrowUp", "KeyS", "ArrowDown");
  screen.draw_text("Arrows or WASD walk; Shift runs. Try the door.", 16, 14, 15, "white");
  if (x === 0 && z === 0) {
    entity.force_play("walk");
    return;
  }
  var running = input.is_held("ShiftLeft");
  var step = (running ? 3 : 1.5) * dt / Math.hypot(x, z);
  entity.set_facing(x < 0 ? "left" : x > 0 ? "right" : z < 0 ? "up" : "down");
  entity.play(running ? "run" : "walk");
  entity.translate(x * step, 0, z * step);
}
