// Going back in a fight, and editing it in a pause. These run without a browser.
import { expect, test } from "@playwright/test";
import { Encounter, init, Replay } from "bossfight";
import { type Command, FIRST_SETTINGS, type Settings } from "../src/stage/protocol.ts";
import { Attempt } from "../src/stage/sim/attempt.ts";
import { SLAMMER } from "./stage-fights.ts";

const HOLDER = SLAMMER.replace("at: [0, 0]}", "at: [0, -8], actions: {charge: {wait_until: not held(charge)}}}");

test.beforeAll(() => init());

function start(text: string, settings: Partial<Settings> = {}): Attempt {
  return new Attempt(Encounter.load(text), { ...FIRST_SETTINGS, ...settings });
}

function runTo(attempt: Attempt, tick: number, commands: Command[] = []): void {
  attempt.step(commands);
  while (attempt.tick < tick) attempt.step();
}

function edit(attempt: Attempt, text: string): void {
  attempt.reload(Encounter.load(text, { previous: attempt.fight.encounter }), true);
}

function heldBy({ fight, player }: Attempt): string[] {
  return fight.actions(player).flatMap(({ id, held }) => (held ? id : []));
}

test("an attack is played again with the stick and the buttons that were held as it began", () => {
  const attempt = start(HOLDER);
  runTo(attempt, 50);
  runTo(attempt, 70, [{ action: "charge", down: true }, { stick: { x: 0.25, y: 0 } }]);
  const { position } = attempt.fight.actor(attempt.player);
  edit(attempt, HOLDER.replace("0.75s", "1s"));
  expect([attempt.first, attempt.tick, heldBy(attempt)]).toEqual([60, 70, ["charge"]]);
  expect(attempt.fight.actor(attempt.player).position).toEqual(position);
});

test("going back lets go of the buttons, and an attack that is played again does so too", () => {
  const attempt = start(HOLDER);
  runTo(attempt, 80, [{ action: "charge", down: true }]);
  attempt.seek(65);
  runTo(attempt, 70);
  expect(heldBy(attempt)).toEqual([]);
  edit(attempt, HOLDER.replace("0.75s", "1s"));
  expect([attempt.first, heldBy(attempt)]).toEqual([60, []]);
});

test("a party is whole after going back to the start", () => {
  const attempt = start(`party: 3\nlimits: {players: 3}\n${SLAMMER}`);
  runTo(attempt, 6);
  const hash = attempt.fight.hash();
  const replay = new Replay(attempt.save());
  replay.seek(6);
  expect(replay.fight.hash()).toBe(hash);
  attempt.seek(0);
  runTo(attempt, 5);
  expect(attempt.fight.actors().filter(({ role }) => role === "player")).toHaveLength(3);
});

test("a move is looped by a boss that comes on later", () => {
  const late = SLAMMER.replace("    at: [0, 4]\n", "");
  const attempt = start(`${late}  gate: {at: [0, 4], intro: [{wait: 20}, {spawn: ogre}]}\n`, { loop: "stomp" });
  runTo(attempt, 200);
  const attacks = attempt.journal.entries.flatMap(({ event }) => (event.type === "attack_start" ? event.attack : []));
  expect(attacks.slice(0, 3)).toEqual(["stomp", "stomp", "stomp"]);
});
