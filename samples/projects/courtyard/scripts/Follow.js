// Eases the camera to a place behind and above Pip.
function on_update(dt, input) {
  var pip = world.find("Pip");
  if (pip === null) return;
  var share = 1 - Math.exp(-4 * dt);
  entity.x += (pip.x - entity.x) * share;
  entity.z += (pip.z + 5.5 - entity.z) * share;
}
