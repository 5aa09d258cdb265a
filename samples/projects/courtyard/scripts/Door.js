// An entity called "Door to NAME" leads to scenes/NAME.json.
function on_update(dt, input) {
  var pip = world.find("Pip");
  if (pip !== null && Math.hypot(pip.x - entity.x, pip.z - entity.z) < 0.5) {
    scene.change("scenes/" + entity.name().replace("Door to ", "") + ".json");
  }
}
