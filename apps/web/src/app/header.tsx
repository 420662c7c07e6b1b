import {
  Check,
  ChevronDown,
  CircleAlert,
  Download,
  FolderOpen,
  GraduationCap,
  Keyboard,
  LayoutGrid,
  Share2,
} from "lucide-preact";
import logo from "../logo.svg";
import { downloadProject } from "../work/disk.ts";
import { titleOf } from "../work/project.ts";
import { Gallery } from "./gallery.tsx";
import { isGuiding, startGuide } from "./guide.tsx";
import { KeysDialog } from "./keys.tsx";
import { chooseFiles } from "./opening.tsx";
import { IconButton } from "./parts.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import { dialog, draft, project } from "./state.ts";

function Keeping() {
  const { origin, unsaved, trouble } = draft.value;
  const said = {
    example: "An example. An edit makes it your own.",
    link: "From a link. An edit makes it your own.",
    own: trouble.value ? "Not kept" : "Kept in this browser",
  };
  return (
    <span class="keeping roomy" role="status" aria-label="Storage" aria-busy={unsaved.value}>
      {origin.value === "own" && !trouble.value && <Check />}
      {said[origin.value]}
    </span>
  );
}

export function StoreWarning() {
  const { trouble } = draft.value;
  return trouble.value ? (
    <div class="banner" role="alert">
      <CircleAlert />
      <p>{trouble.value}, so your changes are only in this tab.</p>
      <button onClick={() => downloadProject(project.peek())}>Save the files</button>
      <button onClick={() => void draft.peek().save()}>Try again</button>
    </div>
  ) : null;
}

export function Header() {
  const title = titleOf(project.value);
  return (
    <header>
      <img src={logo} alt="" width={24} height={24} />
      <h1>
        Bossfight <span>workbench</span>
      </h1>
      <button
        class="boss"
        aria-label={`Gallery: ${title}`}
        aria-haspopup="dialog"
        onClick={() => (dialog.value = <Gallery />)}
      >
        <LayoutGrid />
        <b>{title}</b>
        <ChevronDown />
      </button>
      <Keeping />
      <span class="spacer" />
      {!isGuiding.value && (
        <button class="quiet invite" aria-label="Make your first boss" onClick={startGuide}>
          <GraduationCap />
          <span class="roomy">Make your first boss</span>
        </button>
      )}
      <span class="desk">
        <button class="quiet" onClick={() => chooseFiles()}>
          <FolderOpen /> Open
        </button>
        <button class="quiet" onClick={() => downloadProject(project.peek())}>
          <Download /> Save
        </button>
        <IconButton icon={Keyboard} label="Keys" onClick={() => (dialog.value = <KeysDialog />)} />
      </span>
      <button class="primary" aria-haspopup="dialog" onClick={() => (dialog.value = <ShareDialog />)}>
        <Share2 /> Share
      </button>
    </header>
  );
}
