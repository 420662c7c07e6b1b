import { render } from "preact";
import "./styles/theme.css";

render(<h1>Bossfight workbench</h1>, document.getElementById("app")!);
