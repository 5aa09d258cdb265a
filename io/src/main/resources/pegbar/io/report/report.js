"use strict";
// Every text from the data reaches the page through textContent or fillText, so none of it is read as markup.
const $ = id => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const SEVERITIES = ["minor", "normal", "major", "blocker"];
const STATES = ["needs-work", "changed", "unchecked", "approved", "unchanged", "none"];
const MODES = ["Side by side", "Wipe", "Blink", "Difference"];
const source = index => "data:image/png;base64," + data.pictures[index];
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const isPlain = character => character.notes.length + character.changes.length === 0;
const pictures = new Map();
let wantedState = "";

function add(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function addButton(parent, className, text, onclick) {
  return Object.assign(add(parent, "button", className, text), { type: "button", onclick });
}

function press(group, index) {
  [...group.children].forEach((button, i) => button.setAttribute("aria-pressed", i === index));
}

function picture(index) {
  if (!pictures.has(index)) pictures.set(index, Object.assign(new Image(), { src: source(index) }));
  return pictures.get(index);
}

function indexAt(frames, time) {
  return frames.findLastIndex(frame => frame.start <= time + 1e-9);
}

// Drawing

function inWorld([x, y], [a, b, c, d, e, f]) {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** The area of the world that holds both versions of a clip, and the drawings on it. */
function areaOf(clip, notes) {
  const corners = [...clip.old, ...clip.new].filter(frame => frame.picture >= 0)
    .flatMap(({ place: [x, y, width, height] }) => [[x, y], [x + width, y + height]])
    .concat(notes.filter(note => clip.new[note.frame])
      .flatMap(note => note.marks.flatMap(mark => mark.points).map(point => inWorld(point, clip.new[note.frame].matrix))));
  const edge = (axis, pick) => corners.reduce((best, corner) => pick(best, corner[axis]), corners[0]?.[axis] ?? 0);
  const x = edge(0, Math.min), y = edge(1, Math.min);
  return { x, y, width: Math.max(1, edge(0, Math.max) - x), height: Math.max(1, edge(1, Math.max) - y) };
}

function strokeMark(g, kind, points, colour) {
  const [x0, y0] = points[0], [x1, y1] = points.at(-1);
  g.beginPath();
  if (kind === "pin") g.arc(x0, y0, 9, 0, 2 * Math.PI);
  else if (kind === "box") g.rect(x0, y0, x1 - x0, y1 - y0);
  else points.forEach(point => g.lineTo(...point));
  if (kind === "arrow") {
    for (const turn of [-0.49, 0.49]) {
      const angle = Math.atan2(y0 - y1, x0 - x1) + turn;
      g.moveTo(x1, y1);
      g.lineTo(x1 + 16 * Math.cos(angle), y1 + 16 * Math.sin(angle));
    }
  }
  for (const [lineWidth, strokeStyle] of [[7, "#000"], [3, colour]]) {
    Object.assign(g, { lineWidth, strokeStyle, lineCap: "round", lineJoin: "round" }).stroke();
  }
}

/** Draws one moment of a clip. The size is in layout pixels. */
function paint(canvas, width, height, { clip, time, mode, wipe, notes, changes }) {
  // A small picture is also printed, and a printer needs more pixels.
  const ratio = Math.max(devicePixelRatio, width <= 300 ? 2 : 1), g = canvas.getContext("2d"), area = clip.area;
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  g.scale(ratio, ratio);
  Object.assign(g, { fillStyle: data.background }).fillRect(0, 0, width, height);
  g.font = "600 12px system-ui, sans-serif";
  const both = clip.changed && clip.old.length > 0 && clip.new.length > 0;
  const apart = clip.changed && (!both || mode === "Side by side");
  const scale = Math.min((width / (apart ? 2 : 1) - 16) / area.width, (height - (clip.changed ? 36 : 20)) / area.height);
  const toCanvas = side => ([x, y]) => [
    width * (!apart ? 0.5 : side === "old" ? 0.25 : 0.75) + (x - area.x - area.width / 2) * scale,
    height / 2 + (clip.changed ? 8 : 0) + (y - area.y - area.height / 2) * scale];
  const label = (text, x, y = 16, colour = "#14171d") => Object.assign(g, { fillStyle: colour }).fillText(text, x + 8, y, width / (apart ? 2 : 1) - 16);
  const show = side => {
    const frame = clip[side][indexAt(clip[side], time)];
    if (!frame) label("No picture", apart && side === "new" ? width / 2 : 0, height / 2);
    if (!frame || frame.picture < 0 || !picture(frame.picture).complete) return;
    const image = picture(frame.picture);
    Object.assign(g, { imageSmoothingEnabled: !clip.sharp || frame.place[2] * scale * ratio < image.width, imageSmoothingQuality: "high" });
    g.drawImage(image, ...toCanvas(side)(frame.place), frame.place[2] * scale, frame.place[3] * scale);
  };
  const names = { old: data.earlier, new: data.present };
  if (!clip.changed) {
    show("new");
  } else if (both && mode === "Blink") {
    const side = performance.now() % 800 < 400 ? "old" : "new";
    show(side);
    label(names[side], 0);
  } else if (both && mode === "Difference") {
    paintDifference(g, show);
    label("Whatever is not black has changed", 0, 16, "#fff");
  } else {
    const split = Math.round(width * (apart ? 0.5 : wipe));
    for (const [side, x, span] of [["old", 0, split], ["new", split, width - split]]) {
      g.save();
      g.beginPath();
      g.rect(x, 0, span, height);
      g.clip();
      // The same lines lie behind both versions, so that a small move can be seen.
      g.fillStyle = "#0002";
      for (const part of [0, 0.25, 0.5, 0.75, 1]) {
        const [lineX, lineY] = toCanvas(side)([area.x + part * area.width, area.y + part * area.height]);
        g.fillRect(Math.round(lineX), 22, 1, height);
        g.fillRect(x, Math.round(lineY), span, 1);
      }
      show(side);
      label(names[side], x);
      g.restore();
    }
    Object.assign(g, { fillStyle: "#14171d" }).fillRect(split, 0, 1, height);
  }
  const index = indexAt(clip.new, time), place = toCanvas("new");
  for (const { box: [x, y, w, h], frame, frames } of changes.filter(change => change.box.length)) {
    if (index < frame || index >= frame + frames) continue;
    Object.assign(g, { strokeStyle: "#e6007e", lineWidth: 2 }).strokeRect(...place([x, y]).map(at => at - 4), w * scale + 8, h * scale + 8);
  }
  for (const note of notes.filter(note => index >= note.first && index <= note.last)) {
    for (const mark of note.marks) strokeMark(g, mark.kind, mark.points.map(point => place(inWorld(point, clip.new[index].matrix))), note.colour);
  }
}

/** Subtracts one version from the other. Each is first laid on the background, so that soft edges cancel out too. */
function paintDifference(g, show) {
  const { width, height } = g.canvas, copy = Object.assign(document.createElement("canvas"), { width, height });
  for (const side of ["old", "new"]) {
    if (side === "new") copy.getContext("2d").drawImage(g.canvas, 0, 0);
    Object.assign(g, { fillStyle: data.background }).fillRect(0, 0, width, height);
    show(side);
  }
  g.save();
  g.resetTransform();
  Object.assign(g, { globalCompositeOperation: "difference" }).drawImage(copy, 0, 0);
  g.restore();
}

// One character

class Player {
  time = 0;
  mode = MODES[0];
  wipe = 0.5;
  playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;

  constructor(parent, character) {
    this.character = character;
    this.root = add(parent, "div", "player");
    this.canvas = add(this.root, "canvas", "view");
    this.canvas.setAttribute("role", "img");
    this.canvas.onpointermove = event => { this.wipe = event.offsetX / this.canvas.clientWidth; this.draw(); };
    const transport = add(this.root, "div", "row");
    this.play = addButton(transport, "play", "", () => { this.playing = !this.playing; this.draw(); });
    this.scrubber = Object.assign(add(transport, "input", "scrubber"), { type: "range", min: 0, ariaLabel: "Frame" });
    this.scrubber.oninput = () => this.pauseAt(this.starts[this.scrubber.value] ?? 0);
    this.position = add(this.root, "p", "position muted");
    this.modes = add(this.root, "div", "row modes");
    MODES.forEach((mode, i) => addButton(this.modes, "", mode, () => { this.mode = mode; press(this.modes, i); this.draw(); }));
    press(this.modes, 0);
    this.clips = add(this.root, "div", "row clips");
    character.clips.forEach((clip, i) => {
      const marked = clip.changed || clip.notes.some(note => !note.resolved);
      addButton(this.clips, marked ? "marked" : "", clip.title || "(no name)", () => { this.playing = true; this.choose(i); });
    });
    this.root.hidden = character.clips.every(clip => !clip.old.length && !clip.new.length);
    this.choose((character.changes[0] ?? character.notes.find(note => !note.resolved))?.clip ?? 0);
  }

  /** Shows a clip. The scrubber stops wherever either version starts a frame. */
  choose(index, note = null) {
    this.clip = this.character.clips[index];
    this.note = note;
    const frames = [...this.clip.old, ...this.clip.new];
    this.starts = [...new Set(frames.map(frame => frame.start))].sort((a, b) => a - b);
    this.length = frames.reduce((most, frame) => Math.max(most, frame.start + frame.seconds), 0);
    this.time = 0;
    this.scrubber.max = Math.max(0, this.starts.length - 1);
    this.modes.hidden = !this.clip.old.length || !this.clip.new.length;
    this.canvas.ariaLabel = `${this.character.name}, ${this.clip.title}`;
    press(this.clips, index);
    this.draw();
  }

  pauseAt(time) {
    this.playing = false;
    this.time = time;
    this.draw();
  }

  goTo(clip, frame, note) {
    this.choose(clip, note);
    this.pauseAt(this.clip.new[frame]?.start ?? 0);
    this.root.scrollIntoView({ block: "nearest" });
  }

  advance(seconds) {
    if (this.playing && this.length > 0) this.time = (this.time + seconds) % this.length;
    const step = this.starts.findLastIndex(start => start <= this.time);
    if (step !== Number(this.scrubber.value) || this.mode === "Blink") this.draw();
  }

  draw() {
    const { clip, time, mode, wipe } = this;
    const notes = clip.notes.filter(note => note === this.note || (!note.resolved && !note.node?.hidden));
    paint(this.canvas, this.canvas.clientWidth || 260, this.canvas.clientHeight || 220, { clip, time, mode, wipe, notes, changes: clip.changes });
    const place = (side, name) => clip[side].length ? [`${name} ${indexAt(clip[side], time)} of 0–${clip[side].length - 1}`] : [];
    this.position.textContent = [...place("old", data.earlier), ...place("new", clip.changed ? data.present : "Frame"), `${time.toFixed(3)} s`].join(" · ");
    this.play.textContent = this.playing ? "Pause" : "Play";
    this.scrubber.value = this.starts.findLastIndex(start => start <= time);
  }
}

/** The time at which a change shows. The frames of a removal are counted in the old version. */
function timeOf(change, clip) {
  return clip[change.kind === "removed" ? "old" : "new"][change.frame]?.start ?? 0;
}

function addChanges(parent, character, clip, index) {
  const hasPicture = clip.old.length + clip.new.length > 0;
  const entry = clip.node = add(parent, "div", hasPicture ? "entry change" : "entry change no-picture");
  const goTo = change => () => { character.player.goTo(index, 0); character.player.pauseAt(timeOf(change, clip)); };
  if (hasPicture) {
    const canvas = Object.assign(add(entry, "canvas"), { onclick: goTo(clip.changes[0]) });
    const moment = { clip, time: timeOf(clip.changes[0], clip), mode: MODES[0], notes: [], changes: clip.changes };
    clip.drawStill = () => paint(canvas, 200, 130, moment);
  }
  const lines = add(entry, "div");
  for (const change of clip.changes) {
    const line = add(lines, "p");
    addButton(line, "link", change.place, goTo(change));
    line.append(": " + change.text);
  }
}

function addNote(parent, character, note) {
  const goTo = () => character.player.goTo(note.clip, note.frame, note);
  note.node = add(parent, "div", `entry note${note.resolved ? " is-resolved" : ""}${note.picture < 0 ? " no-picture" : ""}`);
  if (note.picture >= 0) Object.assign(add(note.node, "img"), { src: source(note.picture), alt: note.place, onclick: goTo });
  const lines = add(note.node, "div"), top = add(lines, "div", "row");
  add(top, "span", "badge " + (note.resolved ? "resolved" : note.severity), note.resolved ? `resolved · ${note.severity}` : note.severity);
  addButton(top, "link", note.place, goTo);
  add(lines, "p", "words", note.text || "A drawing without words");
  if (note.written) add(lines, "p", "muted", note.written);
  if (note.caution) add(lines, "p", "caution", note.caution);
  for (const reply of note.replies) {
    const box = add(lines, "div", "reply");
    add(box, "p", "words", reply.text);
    add(box, "p", "muted", reply.written);
  }
  if (note.resolution) add(lines, "p", "muted", "Resolved: " + note.resolution);
}

function addCard(character, number) {
  const hasDetails = !isPlain(character);
  const card = character.card = add($("cards"), "section", hasDetails ? "card wide" : "card");
  card.id = "character-" + number;
  const title = add(card, "div", "title"), top = add(title, "div");
  add(top, "h2", "", character.name);
  add(top, "span", "badge " + character.state, character.stateTitle);
  add(title, "p", "muted", [character.path, character.decision].filter(Boolean).join(" · "));
  if (character.problem) add(card, "p", "problem", character.problem);
  character.clips.forEach((clip, i) => {
    clip.notes = character.notes.filter(note => note.clip === i);
    clip.changes = character.changes.filter(change => change.clip === i);
    clip.area = areaOf(clip, clip.notes);
  });
  if (character.clips.length) character.player = new Player(card, character);
  if (!hasDetails) return;
  const details = add(card, "div", "details");
  character.changesTitle = add(details, "h3");
  character.clips.forEach((clip, i) => clip.changes.length && addChanges(details, character, clip, i));
  character.notesTitle = add(details, "h3");
  character.notes.forEach(note => addNote(details, character, note));
}

function addIndexRow(character) {
  const row = character.row = add($("index").tBodies[0], "tr");
  const name = add(row, "td");
  add(name, "a", "", character.name).href = "#" + character.card.id;
  add(name, "span", "muted", " " + character.path);
  const state = add(row, "td");
  add(state, "span", "badge " + character.state, character.stateTitle);
  if (character.problem) add(state, "span", "badge blocker", "broken").title = character.problem;
  const notes = add(row, "td", "", character.open.length || "–");
  if (character.worst >= 2) add(notes, "span", "badge count " + SEVERITIES[character.worst], SEVERITIES[character.worst]);
  add(row, "td", "", character.changes.length || "–");
  add(row, "td", "muted", character.decision);
}

// The whole page

/** Shows the characters, notes and changes that fit the filters. A filter on notes hides the characters without such notes. */
function applyFilters() {
  const words = $("words").value.toLowerCase().split(/\s+/).filter(Boolean);
  const status = $("status").value, least = Number($("severity").value), onlyNotes = status !== "" || least > 0;
  const total = { characters: 0, notes: 0, changes: 0 };
  for (const character of data.characters) {
    const fits = (...texts) => words.every(word => [character.name, character.path, character.decision, ...texts].join(" ").toLowerCase().includes(word));
    for (const note of character.notes) {
      note.node.hidden = (status !== "" && note.resolved !== (status === "resolved")) || SEVERITIES.indexOf(note.severity) < least
        || !fits(note.text, note.place, note.written, note.resolution, ...note.replies.flatMap(reply => [reply.text, reply.written]));
    }
    const changed = character.clips.filter(clip => clip.node);
    for (const clip of changed) clip.node.hidden = onlyNotes || !fits(...clip.changes.flatMap(change => [change.place, change.text]));
    const notes = character.notes.filter(note => !note.node.hidden).length;
    const changes = changed.filter(clip => !clip.node.hidden).flatMap(clip => clip.changes).length;
    if (character.notesTitle) {
      Object.assign(character.notesTitle, { hidden: !notes, textContent: count(notes, "note") });
      Object.assign(character.changesTitle, { hidden: !changes, textContent: count(changes, "change") });
    }
    const shown = [character.state, ""].includes(wantedState) && (notes + changes > 0 || (!onlyNotes && fits()));
    character.card.hidden = character.row.hidden = !shown;
    if (shown) Object.assign(total, { characters: total.characters + 1, notes: total.notes + notes, changes: total.changes + changes });
  }
  const filters = [wantedState && $("states").querySelector("[aria-pressed=true]").firstChild.data.trim(), words.length && `“${$("words").value}”`,
    status && $("status").selectedOptions[0].text, least && $("severity").selectedOptions[0].text].filter(Boolean);
  $("shown").textContent = `Showing ${total.characters} of ${count(data.characters.length, "character")}, with ${count(total.notes, "note")} and ${count(total.changes, "change")}.`
    + (filters.length ? ` Filter: ${filters.join(", ")}.` : "");
  $("index").hidden = total.characters < 2;
  foldIndex();
  drawAll();
}

/** Keeps a long table short on the screen, by folding away the characters about which there is nothing to say. */
function foldIndex() {
  const shown = data.characters.filter(character => !character.row.hidden);
  const quiet = shown.filter(character => shown.length > 10 && isPlain(character) && !character.problem && !["needs-work", "changed"].includes(character.state));
  data.characters.forEach(character => character.row.classList.toggle("folded", quiet.includes(character)));
  $("index").tFoot.hidden = !quiet.length;
  $("more").textContent = `List the ${count(quiet.length, "character")} without notes or changes`;
}

function drawAll() {
  for (const character of data.characters.filter(one => !one.card.hidden)) {
    character.player?.draw();
    character.clips.forEach(clip => clip.drawStill?.());
  }
}

function addHeading() {
  const open = data.characters.flatMap(character => character.open), blockers = open.filter(note => note.severity === "blocker");
  document.title = `${data.kind}: ${data.subject} – Pegbar`;
  document.body.style.setProperty("--stage", data.background);
  $("kind").textContent = data.kind;
  $("subject").textContent = data.subject;
  $("summary").textContent = `${data.summary.replace(/\.$/, "")}. ${count(open.length, "open note")}${blockers.length ? `, with ${count(blockers.length, "blocker")}` : ""}.`;
  $("made").textContent = `${data.made}. Times are in ${data.zone}. Frames are counted from 0. Made with Pegbar.`;
  data.warnings.forEach(warning => add($("warnings"), "li", "", warning));
  if (!data.characters.some(character => character.decision)) $("index").tHead.rows[0].lastChild.textContent = "";
  const present = STATES.filter(state => data.characters.some(character => character.state === state));
  ["", ...present].forEach((state, i) => {
    const own = data.characters.filter(character => !state || character.state === state);
    const button = addButton($("states"), "", (state ? own[0].stateTitle : "All") + " ", () => { wantedState = state; press($("states"), i); applyFilters(); });
    add(button, "b", "", own.length);
    if (state) add($("progress"), "i", state).style.flex = own.length;
  });
  press($("states"), 0);
}

/** Plays the characters that are on the screen. */
function startPlaying() {
  const visible = new Set();
  const observer = new IntersectionObserver(entries => entries.forEach(entry => visible[entry.isIntersecting ? "add" : "delete"](entry.target)));
  const players = data.characters.flatMap(character => character.player ?? []);
  players.forEach(player => observer.observe(player.canvas));
  let last = performance.now();
  requestAnimationFrame(function tick(now) {
    players.filter(player => visible.has(player.canvas)).forEach(player => player.advance(Math.max(0, Math.min(0.25, (now - last) / 1000))));
    last = now;
    requestAnimationFrame(tick);
  });
}

for (const character of data.characters) {
  character.notes.sort((a, b) => a.resolved - b.resolved || SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  character.open = character.notes.filter(note => !note.resolved);
  character.worst = SEVERITIES.indexOf(character.open[0]?.severity);
  character.clips.flatMap(clip => [...clip.old, ...clip.new]).forEach(frame => frame.picture >= 0 && picture(frame.picture));
}
// What needs attention comes first.
data.characters.sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || b.worst - a.worst || isPlain(a) - isPlain(b));
addHeading();
[...data.characters].sort((a, b) => isPlain(a) - isPlain(b)).forEach(addCard);
data.characters.forEach(addIndexRow);
$("filters").oninput = applyFilters;
$("filters").onsubmit = event => event.preventDefault();
$("more").onclick = () => $("index").classList.add("unfolded");
$("print").onclick = () => print();
for (const event of ["load", "resize", "beforeprint"]) addEventListener(event, drawAll);
applyFilters();
startPlaying();
