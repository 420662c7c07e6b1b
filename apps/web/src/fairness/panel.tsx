import "./fairness.css";
import { BotsView } from "./bots-view.tsx";
import { proof } from "./jobs.ts";
import { isStale } from "./parts.tsx";
import { earlyVerdict, ProofView, verdictOf } from "./proof-view.tsx";

/** The verdict beside the tab's name, for as long as it is of the text as it stands. */
export function VerdictBadge() {
  const early = earlyVerdict();
  const report = early ?? proof.done.value?.result;
  if (proof.progress.value && !early) return <span class="badge">Proving…</span>;
  if (!report || isStale(proof)) return null;
  const { word, tone } = verdictOf(report);
  return <span class={`badge ${tone}`}>{word}</span>;
}

export function FairnessPanel() {
  return (
    <div class="fairness">
      <div>
        <ProofView />
        <BotsView />
      </div>
    </div>
  );
}
