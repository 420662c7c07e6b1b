// Proofs, simulations and maps of safe places, for the boss that is open.
import { effect, signal, untracked } from "@preact/signals";
import { PlaceMapper, prove, runCommand, sim } from "bossfight/worker";
import type { Fix, ProvedSituation, ProveReport, SimOptions, SimReport } from "bossfight/worker";
import { Background } from "../app/background.ts";
import { playReplay, stage } from "../app/fight.ts";
import { draft, project } from "../app/state.ts";
import { applySettings } from "../app/text.ts";
import { parseSetting } from "../language/setting.ts";
import { ROOT, type Project } from "../work/project.ts";
import { Job } from "./job.ts";
import type { Refutation, RefuterApi } from "./worker.ts";

const CELLS = 30;
const [SIDE_COLUMNS, SIDE_ROWS] = [56, 128];

export const reactionMilliseconds = signal(250);
export const botOptions = signal<Pick<SimOptions, "bot" | "skill">>({ bot: "human", skill: 0.5 });
export const fights = signal(20);

export const proof = new Job<ProveReport>();
export const simulation = new Job<SimReport>();
export const recording = new Job<void>();
export const mapping = new Job<void>();

/** What is known of a failed proof while its fixes are tried, or after that is cancelled. */
export const failure = signal<{ project: Project; refutation: Refutation | null } | null>(null);
const refuter = new Background<RefuterApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The move whose safe places are on the stage. */
export const mapped = signal<{ situation: ProvedSituation; tick: number } | null>(null);
let mapper: PlaceMapper | undefined;

const rooted = (project: Project) => ({ ...project, root: ROOT });

export function stopMapping(): void {
  mapping.forget();
  mapper?.close();
  mapper = undefined;
  if (mapped.peek()) stage.showSafePlaces(null);
  mapped.value = null;
}

function showFailure(project: Project, reaction: number): void {
  proof.done.value = null;
  failure.value = { project, refutation: null };
  refuter
    .call((api) => api.refute(project, reaction))
    .then((refutation) => (failure.value = { project, refutation }))
    // The command's own report says the same, later.
    .catch(() => undefined);
}

export function startProof(): void {
  stopMapping();
  failure.value = null;
  void proof.start(({ project, info }, { signal, onProgress }) => {
    const reaction = Math.round((reactionMilliseconds.peek() * info.tickRate) / 1000);
    return prove(rooted(project), {
      reaction,
      signal,
      onProgress(progress) {
        if (progress.label === "trying fixes" && !failure.peek()) showFailure(project, reaction);
        onProgress(progress);
      },
    }).finally(() => refuter.stop());
  });
}

/** Proves the new text too, since a value that an anchor shares may have changed more than the fix did. */
export async function applyFix(fix: Fix): Promise<void> {
  await applySettings(fix.set.map(parseSetting));
  startProof();
}

export function mapPlaces(situation: ProvedSituation, tick: number): void {
  const proved = proof.done.peek();
  if (!proved) return;
  const { reaction, given } = proved.result;
  const { view, arenaSize, tickRate } = proved.info;
  const longest = Math.max(arenaSize.x, arenaSize.z);
  const [columns, rows] =
    view === "side"
      ? [SIDE_COLUMNS, SIDE_ROWS]
      : [Math.ceil((CELLS * arenaSize.x) / longest), Math.ceil((CELLS * arenaSize.z) / longest)];
  mapped.value = { situation, tick };
  void mapping.start(async (_, { signal, onProgress }) => {
    onProgress({ label: "mapping", share: 0 });
    mapper ??= new PlaceMapper({ ...rooted(proved.project), overrides: given ? [given] : [] }, { reaction });
    const { actor, move, after } = situation;
    const places = await mapper.map({ actor, move, after, tick, columns, rows });
    signal.throwIfAborted();
    if (!places) throw new Error("the move is over by then");
    const moment = tick === 0 ? "as it begins" : `${Math.round((1000 * tick) / tickRate)} ms after it begins`;
    stage.showSafePlaces({ ...places, label: `${move}, ${moment}` });
  });
}

export function startSimulation(): void {
  void simulation.start(({ project }, control) =>
    sim(rooted(project), { ...botOptions.peek(), fights: fights.peek(), ...control }),
  );
}

/** Plays one of the simulation's fights again, on the stage. */
export function watchFight({ bot, skill }: SimReport, seed: number): void {
  void recording.start(async ({ project }, control) => {
    const options = [`--bot=${bot}`, ...(bot === "human" ? [`--skill=${skill}`] : []), `--seed=${seed}`];
    const words = ["run", `--root=${ROOT}`, ...options, "--record=fight.replay", "--", project.main];
    const { written, stderr } = await runCommand(words, project.files, control);
    if (!written["fight.replay"]) throw new Error(stderr);
    await playReplay(written["fight.replay"], `The ${bot} bot, seed ${seed}`);
  });
}

// A result would pass for that of another boss, or of the reaction time or the bot that is now chosen.
effect(() => {
  void [draft.value, reactionMilliseconds.value];
  failure.value = null;
  untracked(() => {
    proof.forget();
    stopMapping();
  });
});
effect(() => {
  void [draft.value, botOptions.value];
  untracked(() => [simulation, recording].forEach((job) => job.forget()));
});

// The stage has its own ways to leave a map.
effect(() => {
  if (!stage.places.value && !mapping.progress.peek()) mapped.value = null;
});

// A map is of one version of the text.
effect(() => {
  void project.value;
  untracked(stopMapping);
});
