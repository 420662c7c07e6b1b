export const newWorker = (): Worker => new Worker(new URL("./sim/worker.ts", import.meta.url), { type: "module" });
