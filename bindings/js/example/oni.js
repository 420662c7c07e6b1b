// Oni on a canvas. Add ?speed=4 to the address to run it faster.
import { Bot, Clock, Encounter, Fight, init } from "bossfight";

await init();
const response = await fetch(import.meta.resolve("bossfight/arenas/oni.yaml"));
const encounter = Encounter.load(await response.text(), { name: "oni.yaml" });
const fight = new Fight(encounter);
const player = fight.find("player");
const clock = new Clock(fight);
clock.setSpeed(Number(new URLSearchParams(location.search).get("speed") ?? 1));
let bot = new Bot(encounter, { kind: "perfect" });

const held = new Set();
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());
addEventListener("keydown", (event) => {
  const action = { KeyX: "deflect", KeyZ: "strike" }[event.code];
  if (action && !event.repeat) clock.press(player, action, event.timeStamp);
  held.add(event.code);
  bot = undefined;
});

function step() {
  const axis = (more, less) => held.has(more) - held.has(less);
  if (bot) bot.play(fight, player);
  else fight.move(player, axis("ArrowRight", "ArrowLeft"), axis("ArrowUp", "ArrowDown"));
  fight.step();
  for (const event of fight.events()) {
    if (event.type === "fight_end") document.querySelector("output").value = event.result;
  }
}

const pen = document.querySelector("canvas").getContext("2d");
const scale = 480 / encounter.info.arenaSize.x;

function drawBox({ center, size, facing }, color) {
  pen.setTransform(scale, 0, 0, scale, 240 + center.x * scale, 240 - center.z * scale);
  pen.rotate((facing * Math.PI) / 180);
  pen.fillStyle = color;
  pen.fillRect(-size.x / 2, -size.z / 2, size.x, size.z);
}

function frame(now) {
  clock.update(now);
  while (clock.next()) step();
  pen.reset();
  for (const { role, shape } of fight.areas()) {
    if (role === "coming" || role === "hit") drawBox(shape, role === "hit" ? "#f43" : "#f433");
  }
  const flashing = fight.telegraphs().map((telegraph) => telegraph.actor);
  for (const { id, body } of fight.actors()) {
    drawBox(body, flashing.includes(id) ? "#fff" : id === player ? "#5bf" : "#c32");
  }
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
