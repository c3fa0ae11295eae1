import { render } from "preact";
import type { Boot } from "../../src/server/protocol.ts";
import { App } from "./pages/app.tsx";
import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/panels.css";
import "./styles/orders.css";
import "./styles/folder.css";

const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "") as Boot;
render(<App boot={boot} />, document.getElementById("app") as HTMLElement);
