// The command says nothing until it has tried its fixes, so a failed proof's reason and witness come from here.
import { init, Proof } from "bossfight";
import type { ProveReport } from "bossfight/worker";
import { expose } from "comlink";
import { loadProject } from "../work/load-project.ts";
import type { Project } from "../work/project.ts";

export type Refutation = Pick<ProveReport, "summary" | "witness">;

const api = {
  /** Null unless the fight is unfair. There is no budget: the worker is ended when the command ends. */
  async refute(project: Project, reaction: number): Promise<Refutation | null> {
    await init();
    const proof = new Proof(loadProject(project), { reaction });
    while (proof.work() && proof.info().verdict !== "unfair");
    const { verdict, summary } = proof.info();
    return verdict === "unfair" ? { summary, witness: proof.witness() ?? null } : null;
  },
};

export type RefuterApi = typeof api;

expose(api);
