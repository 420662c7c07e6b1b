// The ways to hand a fight round: a link, a page, a replay and the files.
import { signal } from "@preact/signals";
import { Check, Copy, FileCode, FileDown, Film } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { exportPage } from "../player/export.ts";
import { isLoopback } from "../work/address.ts";
import { downloadProject } from "../work/disk.ts";
import { download } from "../work/download.ts";
import { writeLink, type Shared } from "../work/link.ts";
import { stem } from "../work/project.ts";
import { goodText, stage, staged } from "./fight.ts";
import { reasonOf } from "./notices.tsx";
import { Dialog, plural } from "./parts.tsx";
import { project } from "./state.ts";

// Some chat programs refuse a longer message.
const SHORT_LINK = 2000;

export const linksMade = signal(0);

async function savePage(): Promise<void> {
  const good = (await goodText()).project;
  const packed = staged.peek()?.project === good && (await stage.pack());
  if (!packed) throw new Error("the fight is not on the stage");
  download(`${stem(good.main)}.html`, await exportPage(packed));
}

function Link({ replay }: { replay: Shared["replay"] }) {
  const [link, setLink] = useState<{ address?: string; trouble?: string }>({});
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const text = project.value;
  useEffect(() => {
    let isWanted = true;
    setLink({});
    setCopied(false);
    void writeLink({ project: text, replay })
      .then((fragment) => ({ address: location.origin + location.pathname + fragment }))
      .catch((error: unknown) => ({ trouble: `No link can be made: ${reasonOf(error)}. Send a file instead.` }))
      .then((made) => isWanted && setLink(made));
    linksMade.value++;
    return () => (isWanted = false);
  }, [text, replay]);

  // Where the browser refuses, the link is left selected for the keyboard.
  const copy = async () => {
    field.current?.select();
    await navigator.clipboard.writeText(link.address ?? "");
    setCopied(true);
  };
  const length = link.address?.length ?? 0;
  return (
    <>
      <div class="link">
        <input
          ref={field}
          readOnly
          aria-label="Link"
          value={link.address ?? ""}
          onFocus={(e) => e.currentTarget.select()}
        />
        <button
          class="primary"
          autofocus
          onClick={() => link.address && void copy().catch(() => field.current?.focus())}
        >
          {isCopied ? <Check /> : <Copy />}
          {isCopied ? "Copied" : "Copy link"}
        </button>
      </div>
      <p class={link.trouble ? "hint bad" : "hint"} role="status">
        {link.trouble ?? `The whole fight is in these ${plural(length, "character")}. Nothing is uploaded.`}
        {length > SHORT_LINK && " If a chat refuses so many, send a file."}
      </p>
      {isLoopback(location.hostname) && (
        <p class="hint warn">
          This link opens only on a computer that runs the workbench at {location.host}. For anyone else, export a page,
          or publish the workbench and share from there.
        </p>
      )}
    </>
  );
}

export function ShareDialog() {
  const [replay, setReplay] = useState<Shared["replay"]>();
  const [hasReplay, setHasReplay] = useState(false);
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    void stage.saveReplay().then((saved) => setReplay(saved ?? undefined));
  }, []);
  const exportIt = () =>
    void savePage().catch((error: unknown) => setTrouble(`No page can be made: ${reasonOf(error)}.`));
  return (
    <Dialog title="Share">
      <Link replay={hasReplay ? replay : undefined} />
      <label class="check">
        <input type="checkbox" disabled={!replay} onChange={(event) => setHasReplay(event.currentTarget.checked)} />
        With the replay of what is on the stage{replay && `, at tick ${replay.tick}`}
      </label>
      <div class="choices">
        <button onClick={exportIt}>
          <FileCode />
          <b>Export a page</b>
          <span>One HTML file that plays the fight offline, for a tester.</span>
        </button>
        <button
          disabled={!replay}
          onClick={() => replay && download(`${stem(project.peek().main)}.replay`, replay.bytes)}
        >
          <Film />
          <b>Save the replay</b>
          <span>Drop it on a workbench, or give it to the command.</span>
        </button>
        <button onClick={() => downloadProject(project.peek())}>
          <FileDown />
          <b>Save the files</b>
          <span>The YAML that your game loads.</span>
        </button>
      </div>
      {trouble && (
        <p class="hint bad" role="alert">
          {trouble}
        </p>
      )}
    </Dialog>
  );
}
