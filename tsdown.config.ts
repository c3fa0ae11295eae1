import { readdirSync } from "node:fs";
import { basename } from "node:path";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

const workers = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".worker.ts"))
  .map((file): [string, string] => [basename(file, ".ts"), `src/${file}`]);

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
    entry: { index: "src/index.ts", ergon: "src/cli/ergon.ts", ...Object.fromEntries(workers) },
    outDir: "dist/node",
    plugins: [license({ thirdParty: { output: "dist/THIRD-PARTY-LICENSES.txt" } })],
    deps: { alwaysBundle: [/^zod/, /^@noble\/hashes/, "leven"], onlyBundle: false },
  },
  // Runs beside a script bot, inside its realm, where there are no modules.
  {
    ...shared,
    entry: { guest: "src/players/bots/script/guest.ts" },
    outDir: "dist/guest",
    format: "iife",
    outputOptions: { name: "ergonGuest", entryFileNames: "guest.js" },
    deps: { alwaysBundle: [/^@noble\/hashes/, "leven"], onlyBundle: false },
  },
]);
