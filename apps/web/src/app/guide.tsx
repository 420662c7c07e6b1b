// Five steps from a small fight to a proved and shared boss. Each ends when it has been done, by its button or by hand.
import { computed, effect, signal } from "@preact/signals";
import { X } from "lucide-preact";
import { proof, startProof } from "../fairness/jobs.ts";
import type { Draft } from "../work/draft.ts";
import { openExample } from "./bosses.ts";
import { load, stage } from "./fight.ts";
import firstBoss from "./guide.yaml?raw";
import { attempt } from "./notices.tsx";
import { IconButton, Prose } from "./parts.tsx";
import { linksMade, ShareDialog } from "./share-dialog.tsx";
import { dialog, draft, project, report, showDock, view } from "./state.ts";
import { applySettings } from "./text.ts";

interface Step {
  title: string;
  text: string;
  button: string;
  act: () => void;
  isDone: () => boolean;
}

const QUAKE = [
  {
    path: ["attacks", "quake"],
    value: "{startup: 0.5s, recovery: 40, damage: 1, unblockable: true, telegraph: marker, hitbox: {radius: 14}}",
  },
  { path: ["actors", "ogre", "loop"], value: "[quake, slam]" },
];

const guided = signal<Draft | null>(null);
const position = signal(0);
const hasWon = signal(false);
let linksBefore = 0;

const verdict = computed(() => {
  const { result, project: proved } = proof.done.value ?? {};
  return proved === project.value && result ? { ...result, passes: result.verdict === "fair" && !result.errors } : null;
});

function prove(): void {
  showDock("fairness");
  startProof();
}

const STEPS: Step[] = [
  {
    title: "Fight it",
    text: "This text is the whole boss. Walk up to it, deflect (`K`) as the white flash ends, and then strike (`J`).",
    button: "Play",
    act() {
      view.value = "play";
      stage.setPilot("person");
      stage.play();
      requestAnimationFrame(() => stage.focus());
    },
    isDone: () => hasWon.value,
  },
  {
    title: "Give it an attack",
    text: "Write an unblockable `quake` under `attacks`, and put it in the ogre's `loop`. The fight reloads as you type.",
    button: "Write it for me",
    act: () => attempt("That cannot be written", applySettings(QUAKE).then(load)),
    isDone: () => !!report.value?.info && /loop:.*quake/.test(report.value.project.files[project.value.main] ?? ""),
  },
  {
    title: "Ask whether it is fair",
    text: "A proof searches for a way to win without a hit, for a player who needs a quarter of a second to react.",
    button: "Prove it",
    act: prove,
    isDone: () => verdict.value !== null,
  },
  {
    title: "Mend it",
    text: "Nobody can get out of that quake. Watch the witness, and then apply a fix: each one has been proved fair.",
    button: "Show the fixes",
    act: () => (verdict.peek() ? showDock("fairness") : prove()),
    isDone: () => verdict.value?.passes ?? false,
  },
  {
    title: "Send it",
    text: "A link carries the whole fight. Whoever opens it can play your boss, and edit a copy.",
    button: "Get the link",
    act: () => (dialog.value = <ShareDialog />),
    isDone: () => linksMade.value > linksBefore,
  },
];

function goTo(step: number): void {
  linksBefore = linksMade.peek();
  position.value = step;
}

export const isGuiding = computed(() => guided.value === draft.value && position.value < STEPS.length);

export function startGuide(): void {
  openExample({ project: { main: "my-boss.yaml", files: { "my-boss.yaml": firstBoss } } });
  hasWon.value = false;
  goTo(0);
  guided.value = draft.peek();
}

stage.on("result", (result, pilot) => (hasWon.value = result === "victory" && pilot === "person"));
effect(() => {
  if (isGuiding.value && STEPS[position.value]?.isDone()) goTo(position.value + 1);
});

export function Guide() {
  const step = STEPS[position.value];
  if (!isGuiding.value || !step) return null;
  return (
    <aside class="guide" aria-label="Your first boss">
      <div aria-live="polite">
        <h2>
          <small>
            {position.value + 1} of {STEPS.length}
          </small>{" "}
          {step.title}
        </h2>
        <p>
          <Prose text={step.text} />
        </p>
      </div>
      <button class="primary" onClick={step.act}>
        {step.button}
      </button>
      <button onClick={() => goTo(position.value + 1)}>{position.value + 1 < STEPS.length ? "Next" : "Done"}</button>
      <IconButton icon={X} label="Close the guide" onClick={() => (guided.value = null)} />
    </aside>
  );
}
