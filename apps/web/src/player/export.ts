import { toBase64 } from "../work/base64.ts";

/** The same page as `bossfight export` writes, for a packed encounter. */
export async function exportPage(packed: Uint8Array): Promise<Blob> {
  const response = await fetch("./player.html");
  if (!response.ok) throw new Error(`the player cannot be fetched (${response.status})`);
  const page = (await response.text()).replace("@BOSSFIGHT_ENCOUNTER@", toBase64(packed));
  return new Blob([page], { type: "text/html" });
}
