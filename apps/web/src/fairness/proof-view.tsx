// The verdict, its witness, the fixes and each move's margin.
import type { ProvedSituation, ProveReport } from "bossfight/worker";
import { CircleCheck, CircleHelp, CircleX, Map as MapIcon, Play, Wrench, X } from "lucide-preact";
import { playReplay } from "../app/fight.ts";
import { attempt } from "../app/notices.tsx";
import { IconButton, Prose } from "../app/parts.tsx";
import { ProblemList } from "../app/problem-list.tsx";
import { project } from "../app/state.ts";
import {
  applyFix,
  failure,
  mapped,
  mapping,
  mapPlaces,
  proof,
  reactionMilliseconds,
  startProof,
  stopMapping,
} from "./jobs.ts";
import { isStale, JobState, RunButton, StaleNote } from "./parts.tsx";

const MOST_ROWS = 200;
const REACTIONS = [150, 200, 250, 300, 400, 500];
const STANDINGS = { harmless: "harmless", answered: "", no_answer: "no answer", trap: "no answer, but avoidable" };

type Shown = Pick<ProveReport, "errors" | "summary" | "witness" | "given"> & {
  verdict: ProveReport["verdict"] | "failed";
};

/** The verdict that is known before the report: none once the report is there, or the text has changed. */
export function earlyVerdict(): Shown | undefined {
  if (failure.value?.project !== project.value || proof.done.value) return undefined;
  const { refutation } = failure.value;
  const failed = { errors: 1, summary: "The proof has found a fault.", witness: null, given: null };
  return { ...failed, ...refutation, verdict: refutation ? "unfair" : "failed" };
}

/** A fight that only a machine wins is `fair` with an error, and must not look like a pass. */
export function verdictOf({ verdict, errors }: Shown) {
  if (verdict === "unfair") return { word: "Unfair", tone: "bad", Icon: CircleX };
  if (verdict === "failed") return { word: "Not fair as it stands", tone: "bad", Icon: CircleX };
  if (verdict === "undecided") return { word: "Undecided", tone: "warn", Icon: CircleHelp };
  if (errors > 0) return { word: "Winnable, with errors", tone: "bad", Icon: CircleX };
  return { word: verdict === "fair" ? "Fair" : "Likely fair", tone: "good", Icon: CircleCheck };
}

function Verdict({ report }: { report: Shown }) {
  const { word, tone, Icon } = verdictOf(report);
  const { witness, summary, given } = report;
  const label = report.verdict === "unfair" ? "Witness: the hit that cannot be avoided" : "Witness: a win";
  return (
    <div class={`verdict ${tone}`}>
      <div role="status" aria-label="Verdict">
        <h3>
          <Icon /> {word}
        </h3>
        <p>
          {given && `With ${given}: `}
          <Prose text={summary} />
        </p>
      </div>
      {witness && (
        <button onClick={() => attempt("The witness cannot be played", playReplay(witness, label))}>
          <Play /> Watch the witness
        </button>
      )}
    </div>
  );
}

function Fixes({ report, disabled }: { report: ProveReport; disabled: boolean }) {
  if (report.fixes.length === 0) return null;
  return (
    <>
      <p class="hint">
        {report.fixes.length > 1 ? "Any one of these changes makes it fair:" : "This change makes it fair:"}
      </p>
      <ul class="fixes" aria-label="Fixes">
        {report.fixes.map((fix) => (
          <li key={fix.text}>
            <code>{fix.text}</code>
            <button
              disabled={disabled}
              aria-label={`Apply: ${fix.text}`}
              onClick={() => attempt("The fix cannot be applied", applyFix(fix))}
            >
              <Wrench /> Apply
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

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

function Moves({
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

function Result({ report }: { report: ProveReport }) {
  const disabled = isStale(proof);
  const alone = report.situations.filter(({ after }) => !after);
  const pairs = report.situations.filter(({ after }) => after);
  return (
    <>
      <Fixes report={report} disabled={disabled} />
      <ProblemList label="Findings" problems={report.diagnostics} />
      {alone.length > 0 && <Moves caption="Moves" situations={alone} disabled={disabled} />}
      {pairs.length > 0 && (
        <details>
          <summary>One move after another ({pairs.length})</summary>
          <Moves caption="Pairs of moves" situations={pairs} disabled={disabled} />
        </details>
      )}
    </>
  );
}

export function ProofView() {
  const report = proof.progress.value ? undefined : proof.done.value?.result;
  const verdict = report ?? earlyVerdict();
  return (
    <section aria-label="Proof">
      <div class="job">
        <RunButton job={proof} label="Prove it" start={startProof} />
        <label>
          for a player who reacts in
          <select
            value={reactionMilliseconds}
            onChange={(e) => (reactionMilliseconds.value = Number(e.currentTarget.value))}
          >
            {REACTIONS.map((time) => (
              <option key={time} value={time}>
                {time} ms
              </option>
            ))}
          </select>
        </label>
      </div>
      <JobState job={proof} />
      <StaleNote job={proof} />
      {verdict ? (
        <Verdict report={verdict} />
      ) : (
        <p class="hint">
          A proof searches for a way to win without a hit, whatever the boss rolls. If there is none, it shows why, and
          looks for one number to change.
        </p>
      )}
      {report && <Result report={report} />}
    </section>
  );
}
