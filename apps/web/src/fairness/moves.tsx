// A proof's table of moves, with each one's margin and its map of safe places.
import type { ProvedSituation } from "bossfight/worker";
import { Map as MapIcon, X } from "lucide-preact";
import { IconButton } from "../app/parts.tsx";
import { mapped, mapping, mapPlaces, proof, stopMapping } from "./jobs.ts";
import { JobState } from "./parts.tsx";

const MOST_ROWS = 200;
const STANDINGS = { harmless: "harmless", answered: "", no_answer: "no answer", trap: "no answer, but avoidable" };

/** The tightest come first. */
function room({ standing, margin }: ProvedSituation): number {
  return standing === "harmless" ? 1e9 : (margin?.spare_ms ?? (standing === "trap" ? 1e8 : -1e9));
}

function Scrubber({ situation, tick }: { situation: ProvedSituation; tick: number }) {
  const rate = proof.done.value?.info.tickRate ?? 60;
  return (
    <div class="scrubber">
      <label>
        From its cue to its hit
        <input
          type="range"
          max={situation.hits_at ?? rate}
          defaultValue={tick}
          onChange={(event) => mapPlaces(situation, event.currentTarget.valueAsNumber)}
        />
        <span>tick {tick}</span>
      </label>
      <IconButton icon={X} label="Hide the safe places" onClick={stopMapping} />
      <JobState job={mapping} />
    </div>
  );
}

function Row({ situation, disabled }: { situation: ProvedSituation; disabled: boolean }) {
  const { move, after, standing, margin, answers } = situation;
  const name = after ? `${move} after ${after}` : move;
  const shown = mapped.value?.situation === situation ? mapped.value : null;
  const spare = margin?.spare_ms ?? 0;
  return (
    <>
      <tr>
        <th scope="row">
          <code>{move}</code> {after && <small>after {after}</small>}
        </th>
        <td class={standing === "no_answer" ? "bad" : ""}>
          {STANDINGS[standing] || answers[margin?.answer ?? 0]?.text}
        </td>
        <td class="figure">{margin && `${margin.window_ms} ms`}</td>
        <td class={spare < 0 ? "figure warn" : "figure"}>{margin && (spare < 0 ? "must foresee" : `${spare} ms`)}</td>
        <td>
          {standing !== "harmless" && (
            <button
              class="quiet"
              aria-label={`Safe places: ${name}`}
              disabled={disabled}
              onClick={() => mapPlaces(situation, 0)}
            >
              <MapIcon /> Map
            </button>
          )}
        </td>
      </tr>
      {shown && (
        <tr>
          <td colSpan={5}>
            <Scrubber {...shown} />
          </td>
        </tr>
      )}
    </>
  );
}

export function Moves({
  caption,
  situations,
  disabled,
}: {
  caption: string;
  situations: ProvedSituation[];
  disabled: boolean;
}) {
  return (
    <table aria-label={caption}>
      <thead>
        <tr>
          <th>Move</th>
          <th>Easiest answer</th>
          <th class="figure">Window</th>
          <th class="figure" title="What is left of the window after the reaction time">
            To spare
          </th>
          <th class="figure">Safe places</th>
        </tr>
      </thead>
      <tbody>
        {situations
          .toSorted((a, b) => room(a) - room(b))
          .slice(0, MOST_ROWS)
          .map((situation) => (
            <Row key={situation} situation={situation} disabled={disabled} />
          ))}
      </tbody>
    </table>
  );
}
