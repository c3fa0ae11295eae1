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

// What `npm pack --dry-run` or `npm install --global` was told is not meant for the npm below.
const OUTER_FLAG = /^npm_config_(dry_run|global|location|prefix|json|workspaces?)$/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OUTER_FLAG.test(name)),
);

/** @type {(command: string) => void} */
const run = (command) => {
  try {
    execSync(command, { env, stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    process.stderr.write(`Ergon could not be built: "${command}" failed, as told above.\n`);
    process.exit(1);
  }
};

const isStale = Math.min(...OUTPUTS.map(changedAt)) < Math.max(...SOURCES.map(changedAt));
// `prepare` mostly runs inside an install, but `npm pack` runs it with no tools installed.
const needsTools =
  process.env.npm_lifecycle_event === "prepare"
    ? isStale && !existsSync("node_modules/tsdown")
    : changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");
if (needsTools) run("npm ci --include=dev --ignore-scripts");
if (isStale) run("npm run --silent build");
