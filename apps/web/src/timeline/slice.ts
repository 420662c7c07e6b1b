import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Bench } from "../stage/protocol.ts";
import type { Director } from "../stage/director.ts";

/** A part of each frame. Its component is drawn again only when that part changes. */
export function useSlice<Part>(stage: Director, pick: (bench: Bench | null | undefined) => Part): Part {
  const text = useComputed(() => JSON.stringify(pick(stage.frame.value?.bench))).value;
  return useMemo(() => JSON.parse(text) as Part, [text]);
}
