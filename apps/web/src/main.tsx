import { render } from "preact";
import "./styles/theme.css";
import "./styles/fonts.css";
import "./styles/layout.css";
import "./styles/dialogs.css";
import { App } from "./app/app.tsx";
import { startBosses } from "./app/bosses.ts";
import { startFight } from "./app/fight.ts";
import { startKeys } from "./app/keys.tsx";
import { startOpening } from "./app/opening.tsx";
import { startText } from "./app/text.ts";

startText();
startFight();
startOpening();
startKeys();
void startBosses().finally(() => render(<App />, document.getElementById("app")!));
