/** The command refused its options or its file. The message is what it printed. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}
