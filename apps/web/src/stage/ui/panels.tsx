// What the stage says between fights, and over a replay or a map of safe places.
import { Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Director } from "../director.ts";
import type { Hud } from "../protocol.ts";
import { withKeys } from "./hud.tsx";

interface Props {
  stage: Director;
  /** More buttons for a pause and for the end. With them, a pause has a panel too. */
  extras?: ComponentChildren;
}

function Panel({ kind, title, children }: { kind: string; title: string; children: ComponentChildren }) {
  return (
    <section class="stage-panel" data-kind={kind} aria-label={title} role={kind === "ready" ? undefined : "status"}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Start({ stage, label, again }: { stage: Director; label: string; again?: boolean }) {
  return (
    <button class="primary" onClick={() => stage.play()}>
      {again ? <RotateCcw size={15} aria-hidden /> : <Play size={15} aria-hidden />} {label}
    </button>
  );
}

function Hint({ stage, hud }: { stage: Director; hud: Hud }) {
  return hud.hint && <p>{withKeys(hud.hint, stage.controls, hud.actions)}</p>;
}

function HowToMove({ stage, hud }: { stage: Director; hud: Hud }) {
  const device = stage.controls.device.value;
  if (device === "touch") return <p class="stage-keys">Drag on the left to move.</p>;
  const [move, pause, retry] =
    device === "gamepad" ? ["Left stick", "Start", "Back"] : [hud.sideways ? "A D" : "W A S D", "P", "R"];
  return (
    <p class="stage-keys">
      <kbd>{move}</kbd> Move <kbd>{pause}</kbd> Pause <kbd>{retry}</kbd> Retry
    </p>
  );
}

function Banner({ stage, label, children }: { stage: Director; label: string; children?: ComponentChildren }) {
  const leave = () => {
    stage.leave();
    stage.focus();
  };
  return (
    <section class="stage-banner" aria-label={label}>
      <strong>{label}</strong>
      {children}
      <button onClick={leave}>Back to the fight</button>
    </section>
  );
}

const ESCAPES = [
  ["", "Stand"],
  ["•", "Walk"],
  ["╱", "Press"],
  ["✕", "No escape"],
];

export function Panels({ stage, extras }: Props) {
  const [hud, mode] = [stage.frame.value?.hud, stage.mode.value];
  if (stage.trouble.value)
    return (
      <Panel kind="trouble" title="The fight was stopped">
        <p>{stage.trouble.value}</p>
        <footer>
          <Start stage={stage} label="Start again" again />
        </footer>
      </Panel>
    );
  if (!hud) return null;
  if (stage.places.value)
    return (
      <Banner stage={stage} label={stage.places.value.label}>
        {ESCAPES.map(([sign, name], escape) => (
          <span class="stage-escape" key={name}>
            <i data-escape={escape}>{sign}</i> {name}
          </span>
        ))}
      </Banner>
    );
  if (stage.replay.value !== null)
    return (
      <Banner stage={stage} label={stage.replay.value}>
        {hud.ending && [hud.ending.title, ...(hud.ending.won ? [] : hud.ending.lines)].join(" · ")}
      </Banner>
    );

  if (mode === "ready" || (mode === "paused" && extras))
    return (
      <Panel kind={mode} title={mode === "ready" ? hud.title || "Ready" : "Paused"}>
        <Hint stage={stage} hud={hud} />
        <footer>
          <Start stage={stage} label={mode === "ready" ? "Play" : "Resume"} />
          {mode === "paused" && <button onClick={() => stage.retry()}>Retry</button>}
          {mode === "paused" && extras}
        </footer>
        <HowToMove stage={stage} hud={hud} />
      </Panel>
    );
  if (mode === "paused") return <div class="stage-paused">Paused</div>;
  return mode === "over" && hud.ending && <Closing stage={stage} extras={extras} hud={hud} />;
}

function Closing({ stage, extras, hud }: Props & { hud: Hud }) {
  const { won, title, lines, next } = hud.ending!;
  const offer = stage.hears("next") ? next : null;
  return (
    <Panel kind={won ? "victory" : "defeat"} title={title}>
      <p>{lines.join(" ")}</p>
      {!won && <Hint stage={stage} hud={hud} />}
      {offer && <p>{offer.text}</p>}
      <footer>
        <Start stage={stage} label={won ? "Play again" : "Retry"} again />
        {offer && <button onClick={() => stage.emit("next", offer.file)}>Next fight</button>}
        {extras}
      </footer>
    </Panel>
  );
}
