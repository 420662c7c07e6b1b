import { CircleX, TriangleAlert } from "lucide-preact";
import type { Problem } from "../work/project.ts";
import { Prose } from "./parts.tsx";
import { reveal } from "./text.ts";

const MOST_SHOWN = 200;

/** Each problem leads to its line. */
export function ProblemList({ label, problems }: { label: string; problems: Problem[] }) {
  if (problems.length === 0) return null;
  return (
    <ul class="problems" aria-label={label}>
      {problems.slice(0, MOST_SHOWN).map((problem, i) => (
        <li key={i}>
          <button onClick={() => reveal(problem.file, problem, true)}>
            {problem.severity === "error" ? (
              <CircleX class="bad" role="img" aria-label="Error" />
            ) : (
              <TriangleAlert class="warn" role="img" aria-label="Warning" />
            )}
            <span>
              <Prose text={problem.message} />
            </span>
            {problem.file && (
              <small>
                {problem.file}:{problem.line}
              </small>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}
