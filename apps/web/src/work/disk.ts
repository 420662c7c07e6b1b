// Files as people save them, in and out.
import { strToU8, zipSync } from "fflate";
import { download } from "./download.ts";
import { baseName, stem, withPlainLineEnds, type Project } from "./project.ts";

export type Kind = "replay" | "binary" | "media" | "archive" | "importable" | "yaml";

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}

/** Takes what the library takes: UTF-8, or UTF-16 with a mark. Anything else would be a guess. */
export function decodeText(name: string, bytes: Uint8Array): string {
  const text = withPlainLineEnds(new TextDecoder(encodingOf(bytes)).decode(bytes));
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // The lenient reading has marked the place.
  }
  const lines = text.slice(0, text.search(/[\0\uFFFD]/)).split("\n");
  const column = [...(lines.at(-1) ?? "")].length + 1;
  throw new Error(`${name}:${lines.length}:${column}: this is not UTF-8 text; save the file as UTF-8`);
}

/** Goes by content, as the command does: a fight may be JSON, and so may a level. */
export function kindOf(name: string, bytes: Uint8Array): Kind {
  const mark = String.fromCharCode(...bytes.subarray(0, 4));
  if (mark.startsWith("\x89BF")) return mark.endsWith("R") ? "replay" : "binary";
  if (mark === "PK\x03\x04") return "archive";
  if (/\.(png|jpe?g|gif|webp|bmp|wav|ogg|mp3)$/i.test(name)) return "media";
  if (/\.ya?ml$/i.test(name)) return "yaml";
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trimStart();
  return text.startsWith("<") || (text.startsWith("{") && !/"bossfight"\s*:/.test(text)) ? "importable" : "yaml";
}

/** One file is saved as it is, and several as an archive that Open takes back. */
export function downloadProject({ main, files }: Project): void {
  const entries = Object.entries(files).sort(([a], [b]) => Number(b === main) - Number(a === main));
  if (entries.length === 1) download(baseName(main), files[main] ?? "");
  else download(`${stem(main)}.zip`, zipSync(Object.fromEntries(entries.map(([name, text]) => [name, strToU8(text)]))));
}
