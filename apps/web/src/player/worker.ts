// The stage's worker with the library inside it, since a page that is opened as a file can fetch nothing.
import wasm from "bossfight/bossfight.wasm?url&inline";
import { initFrom } from "bossfight/core";
import { MEGABYTES, serve } from "../stage/sim/serve.ts";
import { fromBase64 } from "../work/base64.ts";

serve(initFrom(fromBase64(wasm.slice(wasm.indexOf(",") + 1)), { megabytes: MEGABYTES }));
