// `npm start`: plays one match, and writes it as a page that opens from disk.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/node/ergon.js", import.meta.url));
const REPLAY = "replays/start.jsonl";

/** @type {(...args: string[]) => void} */
const ergon = (...args) => {
  execFileSync(process.execPath, [CLI, ...args], { stdio: "inherit" });
};

ergon("run", "duel", "charger", "sniper", "--replay", REPLAY);
ergon("view", REPLAY, "--html", resolve("replays/start.html"));
