// How bots fare: the win rate, and what beats them.
import type { SimOptions, SimReport } from "bossfight/worker";
import { Play } from "lucide-preact";
import { IconButton, Prose } from "../app/parts.tsx";
import { ProblemList } from "../app/problem-list.tsx";
import { botOptions, fights, recording, simulation, startSimulation, watchFight } from "./jobs.ts";
import { isStale, JobState, RunButton, StaleNote } from "./parts.tsx";

const MOST_ROWS = 12;
const COUNTS = [4, 20, 100, 500];
const BOTS: [string, SimOptions][] = [
  ["novice", { bot: "human", skill: 0 }],
  ["average", { bot: "human", skill: 0.5 }],
  ["expert", { bot: "human", skill: 1 }],
  ["perfect", { bot: "perfect" }],
];

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function Causes({ report }: { report: SimReport }) {
  const rows = Object.entries(report.hits_taken).sort(([, a], [, b]) => b - a);
  const deaths = new Map(Object.entries(report.deaths));
  const seedOf = (name: string) =>
    ["deaths", "hits_taken"].flatMap(
      (figure) => report.tally.find((row) => row.figure === figure && row.name === name) ?? [],
    )[0]?.seed;
  if (rows.length === 0) return null;
  return (
    <table aria-label="What hit the bots">
      <thead>
        <tr>
          <th>Attack</th>
          <th class="figure">Hits</th>
          <th class="figure">Deaths</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MOST_ROWS).map(([name, hits]) => (
          <tr key={name}>
            <th scope="row">
              <code>{name}</code>
            </th>
            <td class="figure">{hits}</td>
            <td class="figure">{deaths.get(name) ?? 0}</td>
            <td>
              <IconButton
                icon={Play}
                label={`Watch a fight in which ${name} hits`}
                disabled={isStale(simulation)}
                onClick={() => watchFight(report, seedOf(name) ?? 1)}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Result({ report }: { report: SimReport }) {
  const { win_rate, win_rate_low, win_rate_high, victories, mean_victory, tick_rate, likely_cause_text } = report;
  return (
    <>
      <div class="rate" role="status" aria-label="Win rate">
        <b>{percent(win_rate)}</b>
        <p>
          won {victories} of {report.fights}
          {mean_victory !== null && `, in ${Math.round(mean_victory / tick_rate)} s on average`}
          <br />
          <small>
            {percent(win_rate_low)} to {percent(win_rate_high)}, with 95% confidence
          </small>
        </p>
      </div>
      {likely_cause_text && (
        <p class="hint">
          <Prose text={likely_cause_text} />
        </p>
      )}
      <ProblemList label="Findings" problems={report.diagnostics} />
      <JobState job={recording} cancel={() => recording.stop()} />
      <Causes report={report} />
    </>
  );
}

export function BotsView() {
  const report = simulation.progress.value ? undefined : simulation.done.value?.result;
  return (
    <section aria-label="Bots">
      <div class="job">
        <RunButton job={simulation} label="Run bots" start={startSimulation} />
        <select aria-label="Bot" onChange={(event) => (botOptions.value = BOTS[event.currentTarget.selectedIndex]![1])}>
          {BOTS.map(([name, { skill }]) => (
            <option key={name} selected={skill === botOptions.value.skill}>
              {name}
            </option>
          ))}
        </select>
        <select
          aria-label="Fights"
          value={fights}
          onChange={(event) => (fights.value = Number(event.currentTarget.value))}
        >
          {COUNTS.map((count) => (
            <option key={count} value={count}>
              {count} fights
            </option>
          ))}
        </select>
      </div>
      <JobState job={simulation} />
      <StaleNote job={simulation} />
      {report ? (
        <Result report={report} />
      ) : (
        <p class="hint">
          Bots play the fight many times, late and clumsy as people are. Compare two versions by their win rates.
        </p>
      )}
    </section>
  );
}
