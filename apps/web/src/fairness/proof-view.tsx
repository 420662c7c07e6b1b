// The verdict, its witness and the fixes.
import type { ProveReport } from "bossfight/worker";
import { CircleCheck, CircleHelp, CircleX, Play, Wrench } from "lucide-preact";
import { playReplay } from "../app/fight.ts";
import { attempt } from "../app/notices.tsx";
import { Prose } from "../app/parts.tsx";
import { ProblemList } from "../app/problem-list.tsx";
import { project } from "../app/state.ts";
import { applyFix, failure, proof, reactionMilliseconds, startProof } from "./jobs.ts";
import { Moves } from "./moves.tsx";
import { isStale, JobState, RunButton, StaleNote } from "./parts.tsx";

const REACTIONS = [150, 200, 250, 300, 400, 500];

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
