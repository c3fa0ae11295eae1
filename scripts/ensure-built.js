// Lets `npm start` and `npm test` work on a fresh clone, and never on a stale build.
// It is also `prepare`, which npm runs twice in an install from git: one build is enough.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["src", "viewer", "package.json", "package-lock.json", "tsdown.config.ts"];
const OUTPUTS = ["dist/node/ergon.js", "dist/viewer/index.html", "dist/types/index.d.ts"];

/** @type {(path: string) => number} */
const changedAt = (path) => {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
};

/** @type {(command: string) => void} */
const run = (command) => {
  execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
};

const isPreparing = process.env.npm_lifecycle_event === "prepare";
if (!isPreparing && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts");
}
if (Math.min(...OUTPUTS.map(changedAt)) < Math.max(...SOURCES.map(changedAt))) {
  run("npm run --silent build");
}
