// A fight in the fragment of a link. docs/workbench.md has the format.
import { fromBase64, toBase64 } from "./base64.ts";
import { checkedProject, type Project } from "./project.ts";

export interface Shared {
  project: Project;
  replay?: { bytes: Uint8Array; tick: number };
}

export const LINK_PREFIX = "#fight=";

const VERSION = 1;
const LONGEST_FRAGMENT = 500_000;
const MOST_UNPACKED = 4 * 1024 * 1024;
const TOO_LONG = "it is over the limit of 500,000 characters";
const TOO_LARGE = "it holds more than the limit of 4 MB";
const DAMAGED = "it is cut short or altered. Ask for it again, or for the files";

// A small piece cannot unpack to much, so a bomb is noticed before it has gone off.
const PIECE = 1024;

const toBase64Url = (bytes: Uint8Array) =>
  toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
const fromBase64Url = (text: string) => fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));

export async function writeLink({ project, replay }: Shared): Promise<string> {
  const head = JSON.stringify({ main: project.main, files: project.files, tick: replay?.tick });
  const body = new Blob(replay ? [head, "\0", replay.bytes.slice()] : [head]);
  if (body.size > MOST_UNPACKED) throw new Error(TOO_LARGE);
  checkedProject(project);
  const packed = await new Response(body.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const fragment = `${LINK_PREFIX}${VERSION}.${toBase64Url(new Uint8Array(packed))}`;
  if (fragment.length > LONGEST_FRAGMENT) throw new Error(TOO_LONG);
  return fragment;
}

/** Gives null if there is too much. */
async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array | null> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (to) => (offset < packed.length ? to.enqueue(packed.subarray(offset, (offset += PIECE))) : to.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const bytes = new Uint8Array(MOST_UNPACKED);
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (size + next.value.length > MOST_UNPACKED) return reader.cancel().then(() => null);
    bytes.set(next.value, size);
    size += next.value.length;
  }
  return bytes.subarray(0, size);
}

async function readBody(data: string): Promise<{ head: unknown; replay: Uint8Array } | null> {
  const bytes = await unpack(fromBase64Url(data));
  if (!bytes) return null;
  const end = bytes.includes(0) ? bytes.indexOf(0) : bytes.length;
  return { head: JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), replay: bytes.slice(end + 1) };
}

export async function readLink(fragment: string): Promise<Shared> {
  if (fragment.length > LONGEST_FRAGMENT) throw new Error(TOO_LONG);
  // Mail folds a long link, and a sentence puts its punctuation after one.
  const [, version, data] = /^#fight=(\d+)\.([\w-]+)/.exec(fragment.replace(/%20|%0A|%0D/gi, "")) ?? [];
  if (!data) throw new Error(DAMAGED);
  if (Number(version) > VERSION) throw new Error("a newer workbench made it");
  const body = await readBody(data).catch((cause: unknown) => {
    throw new Error(DAMAGED, { cause });
  });
  if (!body) throw new Error(TOO_LARGE);
  const project = checkedProject(body.head);
  const { tick } = body.head as { tick?: unknown };
  if (body.replay.length === 0) return { project };
  return { project, replay: { bytes: body.replay, tick: Number.isInteger(tick) ? Math.max(0, Number(tick)) : 0 } };
}
