// The test bench under the stage: its transport, the track, the events and the watches.
import { Pause, Play, RotateCcw, SquareDashed, StepBack, StepForward, X } from "lucide-preact";
import { render } from "preact";
import type { Pilot } from "../stage/api.ts";
import type { Director } from "../stage/director.ts";
import { useSlice } from "./slice.ts";
import "./timeline.css";
import { Track } from "./track.tsx";

const MOST_WATCHES = 8;

interface ChoiceProps {
  label: string;
  value: string | number;
  options: [value: string | number, text: string][];
  disabled?: boolean;
  onChoose: (value: string) => void;
}

function Choice({ label, value, options, disabled, onChoose }: ChoiceProps) {
  return (
    <select
      aria-label={label}
      title={label}
      value={value}
      disabled={disabled}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

function Clock({ stage }: { stage: Director }) {
  const { tick = 0, tickRate = 60 } = stage.frame.value?.progress ?? {};
  return (
    <span class="timeline-clock">
      <b>{tick}</b> {(tick / tickRate).toFixed(2)} s
    </span>
  );
}

function Transport({ stage }: { stage: Director }) {
  const { phases, moves } = useSlice(stage, (bench) => ({ phases: bench?.phases ?? [], moves: bench?.moves ?? [] }));
  const { pilot, phase, loop } = stage.settings.value;
  const [playing, watching] = [stage.mode.value === "playing", stage.replay.value !== null];
  const button = (label: string, key: string, Icon: typeof Play, act: () => void, pressed?: boolean) => (
    <button
      class="quiet"
      aria-label={label}
      title={`${label} (${key} on the stage)`}
      aria-pressed={pressed}
      onClick={act}
    >
      <Icon size={16} aria-hidden />
    </button>
  );
  return (
    <div class="timeline-transport">
      {button(playing ? "Pause" : "Resume", "P", playing ? Pause : Play, () => stage.togglePause())}
      {button("Step back", ",", StepBack, () => stage.step(-1))}
      {button("Step forward", ".", StepForward, () => stage.step(1))}
      {button("Start over", "R", RotateCcw, () => stage.retry())}
      {button("Show hitboxes", "H", SquareDashed, () => stage.toggle(stage.hitboxes), stage.hitboxes.value)}
      <Clock stage={stage} />
      <Choice
        label="Speed"
        value={stage.speed.value}
        options={[2, 1, 0.5, 0.25, 0.1].map((speed) => [speed, `${speed}×`])}
        onChoose={(speed) => (stage.speed.value = Number(speed))}
      />
      <Choice
        label="Who plays"
        value={pilot}
        options={[
          ["person", "You play"],
          ["perfect", "Perfect bot"],
          ["human", "Human-like bot"],
        ]}
        disabled={watching}
        onChoose={(chosen) => {
          stage.setPilot(chosen as Pilot);
          if (chosen === "person") stage.pause();
          else stage.play();
        }}
      />
      <Choice
        label="Start from phase"
        value={Math.min(phase, phases.length || 1)}
        options={(phases.length > 0 ? phases : [""]).map((name, i) => [i + 1, `Phase ${i + 1}${name && `: ${name}`}`])}
        disabled={watching || phases.length < 2}
        onChoose={(chosen) => {
          stage.configure({ phase: Number(chosen) });
          stage.restart({ focus: false });
        }}
      />
      <Choice
        label="Loop a move"
        value={loop}
        options={[["", "No loop"], ...moves.map(({ id, name }): [string, string] => [id, `Loop ${name}`])]}
        disabled={watching}
        onChoose={(chosen) => {
          stage.configure({ loop: chosen });
          if (chosen) stage.restart({ focus: false });
        }}
      />
    </div>
  );
}

function Events({ stage }: { stage: Director }) {
  const log = useSlice(stage, (bench) => bench?.log ?? []);
  return (
    <ol class="timeline-events" aria-label="Events, newest first">
      {log.map(({ id, tick, text, mark, place }) => (
        <li key={id}>
          <button class="quiet timeline-tick" aria-label={`Go to tick ${tick}`} onClick={() => stage.seek(tick + 1)}>
            {tick}
          </button>
          <button class="quiet" disabled={!place} title={text} onClick={() => place && stage.emit("reveal", place)}>
            <span>
              {mark} {text}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Watches({ stage }: { stage: Director }) {
  const readings = useSlice(stage, (bench) => bench?.watches ?? []);
  const { watches } = stage.settings.value;
  const add = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const expression = event.currentTarget.value.trim();
    if (event.key !== "Enter" || !expression) return;
    stage.configure({ watches: [...new Set([...watches, expression])].slice(-MOST_WATCHES) });
    event.currentTarget.value = "";
  };
  return (
    <div class="timeline-watches">
      <input
        aria-label="Watch an expression"
        placeholder="Watch, such as distance(player)"
        spellcheck={false}
        autocapitalize="off"
        onKeyDown={add}
      />
      <ul aria-label="Watches">
        {readings.map(({ expression, value, failed }) => (
          <li key={expression} data-failed={failed}>
            <code>{expression}</code> <b>{value}</b>
            <button
              class="quiet"
              aria-label={`Stop watching ${expression}`}
              onClick={() => stage.configure({ watches: watches.filter((each) => each !== expression) })}
            >
              <X size={12} aria-hidden />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function mountTimeline(element: HTMLElement, stage: Director): void {
  render(
    <div class="timeline">
      <Transport stage={stage} />
      <div class="timeline-body">
        <Track stage={stage} />
        <div class="timeline-side">
          <Watches stage={stage} />
          <Events stage={stage} />
        </div>
      </div>
    </div>,
    element,
  );
}
