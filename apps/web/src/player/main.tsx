// The page that `bossfight export` writes: one fight, played offline.
import { Director } from "../stage/director.ts";
import { mountScreen } from "../stage/ui/screen.tsx";
import "../styles/theme.css";
import { fromBase64 } from "../work/base64.ts";
import { download } from "../work/download.ts";
import "./player.css";
import InlineWorker from "./worker.ts?worker&inline";

const stage = new Director(() => new InlineWorker());

async function saveReplay(): Promise<void> {
  const saved = await stage.saveReplay();
  if (!saved) return;
  const name = document.title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  download(`${name || "fight"}.replay`, saved.bytes);
}

async function start(): Promise<void> {
  const outcome = await stage.open(fromBase64(document.getElementById("encounter")!.textContent));
  if (!outcome.ok) throw new Error(outcome.reason);
  stage.focus();
}

mountScreen(
  document.querySelector("main")!,
  stage,
  <>
    <button onClick={() => void saveReplay()}>Save replay</button>
    <button popovertarget="licences">Licences</button>
  </>,
);
stage.frame.subscribe((frame) => {
  if (frame?.hud.title && document.title !== frame.hud.title) document.title = frame.hud.title;
});
start().catch((error: Error) => (stage.trouble.value = `This page is damaged: ${error.message}`));
