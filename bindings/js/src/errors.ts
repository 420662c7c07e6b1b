import type { Diagnostic, ErrorCode } from "./generated/types.js";

/** A call that was refused. It has changed nothing. */
export class BossfightError extends Error {
  override readonly name: string = "BossfightError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** A file, replay or expression that is wrong. The message lists the diagnostics as a compiler does. */
export class LoadError extends BossfightError {
  override readonly name = "LoadError";

  constructor(
    message: string,
    readonly diagnostics: Diagnostic[],
  ) {
    super(diagnostics.some((each) => each.problem === "memory") ? "memory" : "invalid", message);
  }
}
