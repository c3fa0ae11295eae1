import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

const SOURCE = fileURLToPath(new URL("src", import.meta.url));

/**
 * The paths under src/ whose modules share a file. All that they import goes with them, unless an
 * earlier chunk has it. Finding and linking a file takes Node as long as reading some 30 kB of code.
 */
const CHUNKS = {
  // What every command and every thread loads.
  engine: [
    "core/(?!own-game)",
    "(games|replay|match)/",
    "files/(game-module|install|league-folder|scenario|replay-reader|replay-writer|settings/numbers)",
    "players/(load|llm/address)",
    "league/(limits|reports/figures|statistics/(elo|sequential-test))",
  ],
  cli: ["cli/(bot-flags|model-flags|replay-flags|browser)"],
  csv: ["files/csv.ts"],
  // What a league's threads add to the engine, and what its main thread adds to that.
  play: ["league/(play/batch|plan.ts|store/configs)", "players/bots/python/known"],
  league: ["league/(league.ts|tournament/tournament.ts)"],
};

const groups = Object.entries(CHUNKS).map(([name, paths], i, all) => {
  const pattern = new RegExp(`^(${paths.join("|")})`);
  const test = (id: string): boolean => pattern.test(relative(SOURCE, id).replaceAll("\\", "/"));
  return { name, test, priority: all.length - i };
});

const inlined = { alwaysBundle: [/^zod/, /^@noble\/hashes/, "leven"], onlyBundle: false as const };
const shared = { dts: false, fixedExtension: false, logLevel: "warn" } as const;

export default defineConfig([
  // One file per module, so that a bot which imports one helper bundles only that helper.
  {
    ...shared,
    entry: ["src/portable.ts", "src/games/*/public.ts", "src/testing/index.ts"],
    outDir: "dist/portable",
    root: "src",
    unbundle: true,
  },
  // Few files, because Node spends longer finding and linking modules than a duel takes to play.
  // Development dependencies are bundled too: the model SDKs alone would install 35 MB.
  {
    ...shared,
    entry: {
      index: "src/index.ts",
      ergon: "src/cli/ergon.ts",
      "ctrl-c.worker": "src/cli/ctrl-c.worker.ts",
      "helper.worker": "src/simulation/threads/helper.worker.ts",
      "league.worker": "src/league/play/league.worker.ts",
      "orphan.worker": "src/training/wire/orphan.worker.ts",
      "verify.worker": "src/league/verify/verify.worker.ts",
      "rules.worker": "src/players/bots/script/rules.worker.ts",
    },
    outDir: "dist/node",
    // write-file-atomic names its drafts after `__filename`.
    shims: true,
    alias: {
      "./digest.ts": join(SOURCE, "files/native-digest.ts"),
      // zod's messages in some fifty languages would be a quarter of the engine.
      "../locales/index.js": "zod/v4/locales/en.js",
    },
    outputOptions: { codeSplitting: { groups }, comments: { jsdoc: false, annotation: false } },
    copy: [{ from: "src/players/bots/python/hook/*.py", to: "dist/hook" }],
    plugins: [license({ thirdParty: { output: "dist/THIRD-PARTY-LICENSES.txt" } })],
    deps: inlined,
  },
  // Built apart, so that a script's process starts without the engine.
  {
    ...shared,
    entry: { "script.worker": "src/players/bots/script/script.worker.ts" },
    outDir: "dist/node",
    deps: inlined,
  },
  // Built apart, so that a WebAssembly bot's thread starts without it too.
  {
    ...shared,
    entry: { "wasm.worker": "src/players/bots/wasm/wasm.worker.ts" },
    outDir: "dist/node",
    deps: inlined,
  },
  // Built apart, so that the thread which only watches a simulation's helpers is small.
  {
    ...shared,
    entry: { "supervisor.worker": "src/simulation/threads/supervisor.worker.ts" },
    outDir: "dist/node",
  },
  // Each runs beside a script bot, inside its realm, where there are no modules.
  ...Object.entries({
    native: "src/players/bots/script/native-guest.ts",
    counted: "src/players/bots/sandbox/counted-guest.ts",
  }).map(([kind, entry]) => ({
    ...shared,
    entry: [entry],
    outDir: "dist/guest",
    format: "iife" as const,
    outputOptions: { name: "ergonGuest", entryFileNames: `${kind}.js` },
    deps: inlined,
  })),
  // What a contest's pages load.
  {
    ...shared,
    entry: { page: "viewer/src/contest/page.ts" },
    outDir: "dist/contest",
    platform: "browser",
    format: "iife",
    outputOptions: { entryFileNames: "page.js" },
    copy: ["viewer/src/styles/base.css", "viewer/src/contest/page.css"],
  },
]);
