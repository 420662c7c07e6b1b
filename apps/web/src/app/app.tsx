// The page's layout: text on the left, and on the right the stage over the timeline or the fairness panel.
import { signal } from "@preact/signals";
import { ChartNoAxesGantt, Code, Gamepad2, Scale } from "lucide-preact";
import { FairnessPanel, VerdictBadge } from "../fairness/panel.tsx";
import { stageElement, timelineElement } from "./fight.ts";
import { Guide } from "./guide.tsx";
import { Header, StoreWarning } from "./header.tsx";
import { Notices } from "./notices.tsx";
import { isDragging } from "./opening.tsx";
import { Slot, Splitter } from "./parts.tsx";
import { dialog, dock, showDock, view } from "./state.ts";
import { TextPane } from "./text-pane.tsx";

const textShare = signal(43);
const stageShares = { timeline: signal(68), fairness: signal(55) };

function DockTabs({ isCurrent }: { isCurrent: (tab: typeof dock.value) => boolean }) {
  return (
    <>
      <button class="tab" aria-current={isCurrent("timeline")} onClick={() => showDock("timeline")}>
        <ChartNoAxesGantt /> Timeline
      </button>
      <button class="tab" aria-current={isCurrent("fairness")} onClick={() => showDock("fairness")}>
        <Scale /> Fairness <VerdictBadge />
      </button>
    </>
  );
}

function Dock() {
  return (
    <section class="dock" aria-label="Timeline and fairness">
      <div class="bar">
        <DockTabs isCurrent={(tab) => dock.value === tab} />
      </div>
      <Slot class="timeline-slot" element={timelineElement} hidden={dock.value !== "timeline"} />
      {dock.value === "fairness" && <FairnessPanel />}
    </section>
  );
}

function Views() {
  return (
    <nav class="views" aria-label="Views">
      <button class="tab" aria-current={view.value === "play"} onClick={() => (view.value = "play")}>
        <Gamepad2 /> Play
      </button>
      <button class="tab" aria-current={view.value === "text"} onClick={() => (view.value = "text")}>
        <Code /> Text
      </button>
      <DockTabs isCurrent={(tab) => view.value === "dock" && dock.value === tab} />
    </nav>
  );
}

export function App() {
  const stageShare = stageShares[dock.value];
  return (
    <>
      <Header />
      <StoreWarning />
      <Guide />
      <main
        data-view={view.value}
        style={{ "--text-share": `${textShare.value}%`, "--stage-share": `${stageShare.value}%` }}
      >
        <TextPane />
        <Splitter share={textShare} label="Width of the text" upright />
        <div class="fight-pane">
          <Slot class="stage-slot" element={stageElement} />
          <Splitter share={stageShare} label="Height of the stage" />
          <Dock />
        </div>
      </main>
      <Views />
      <Notices />
      {dialog.value}
      {isDragging.value && (
        <div class="drop">
          <p>Drop YAML, a replay, or a file from Tiled, LDtk, Aseprite or BulletML</p>
        </div>
      )}
    </>
  );
}
