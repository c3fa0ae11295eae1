// Installs Ergon as a stranger would, from a tarball and from a git URL, and uses it.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

// Half of what Lux AI's runner installs.
const MOST_PACKAGES = 190;
const MOST_MEGABYTES = 73;
const VIEWER_TOOLS = ["vite", "preact", "pixi.js", "uplot"];

const PROGRAM = `
import { duel, estimateElo, playMatch, type MatchResult } from "ergon-arena";
import type { DuelBot } from "ergon-arena/duel";
import { conformanceChecks } from "ergon-arena/testing";

const bot: DuelBot = ({ state, player }) => ({ move: state.ships[player].energy > 50 ? "forward" : "stop" });
// @ts-expect-error: the types must be real ones, which know that there is no such move.
export const wrong: DuelBot = () => ({ move: "upward" });
const result: MatchResult = await playMatch({ game: duel, seed: 1, players: [bot, "sniper"] });
const { elo } = estimateElo([1, 2, 3, 4, 5]);
if (result.status !== "finished" || !(elo > 0)) throw new Error("The library does not work.");
await conformanceChecks(duel)[0].run();
`;

const checkout = process.cwd();
const scratch = mkdtempSync(join(tmpdir(), "ergon-install-"));

function run(command: string, cwd: string): string {
  return execSync(command, { cwd, env: environmentIn(cwd), encoding: "utf8", stdio: "pipe" });
}

function environmentIn(folder: string): NodeJS.ProcessEnv {
  const PATH = [join(folder, "node_modules/.bin"), process.env.PATH].join(delimiter);
  return { ...process.env, PATH };
}

function use(folder: string): void {
  const tsc = join(checkout, "node_modules/typescript/bin/tsc");
  writeFileSync(join(folder, "program.mts"), PROGRAM);
  for (const command of [
    "ergon new duel mine",
    "ergon run duel ./mine random --replay match.jsonl",
    "ergon verify match.jsonl",
    "ergon view match.jsonl --html match.html",
    "ergon tournament duel ./mine charger sniper --pairs 3 --out cup",
    "ergon verify cup",
    "ergon publish cup --out site",
    "ergon verify site",
    "ergon new duel snake --lang python",
    "ergon check duel ./mine ./snake",
    "ergon debug match.jsonl ./mine --seat 0",
    "ergon eval llm:openai/any --dry-run",
    "ergon sim examples/ecology/predator-prey.yaml --ticks 50 --html cycles.html",
    "ergon run ./examples/beacon.ts chaser random",
    "ergon sim examples/scenarios/famine.yaml --csv famine.csv",
    "ergon run duel llm:anthropic/any llm:google/any --dry-run",
    `node "${tsc}" --strict --module nodenext --target es2023 program.mts`,
    "node program.mjs",
  ]) {
    run(command, folder);
  }
  assert.match(readFileSync(join(folder, "match.html"), "utf8"), /<html/);
}

async function runContest(folder: string): Promise<void> {
  writeFileSync(join(folder, "contest.yaml"), "game: duel\nbaselines: [random]\n");
  const server = spawn("ergon", "serve contest.yaml --out contest --port 0 --json".split(" "), {
    cwd: folder,
    env: environmentIn(folder),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    const { url } = JSON.parse(String((await lines.next()).value)) as { url: string };
    const team = run("ergon team add contest Rockets --json", folder);
    const { token } = JSON.parse(team) as { token: string };
    run(`ergon submit ${url} ./mine --token=${token}`, folder);
    assert.match(await (await fetch(url)).text(), /Rockets/);
  } finally {
    server.kill("SIGINT");
    await exited;
  }
}

function weigh(folder: string): string {
  const modules = join(folder, "node_modules");
  const files = readdirSync(modules, { recursive: true, encoding: "utf8" });
  // By inode, because esbuild's binary is linked under two names.
  const stats = files.map((file) => lstatSync(join(modules, file)));
  const blocks = new Map(stats.map(({ ino, blocks }) => [ino, blocks]));
  const megabytes = [...blocks.values()].reduce((sum, count) => sum + count * 512, 0) / 1e6;
  const packages = run("npm ls --all --parseable", folder).trim().split("\n").length - 1;
  const weight = `${packages} packages, ${megabytes.toFixed(1)} MB on disk`;
  assert(
    packages < MOST_PACKAGES && megabytes < MOST_MEGABYTES,
    `The install is too heavy: ${weight}.`,
  );
  assert.deepEqual(
    files.filter((file) => VIEWER_TOOLS.includes(file)),
    [],
    "The viewer's tools were installed.",
  );
  assert.deepEqual(
    files.filter((file) => file.endsWith("config.gypi")),
    [],
    "Something was compiled.",
  );
  return weight;
}

try {
  const tarball = run(
    `npm pack --silent --ignore-scripts --pack-destination "${scratch}"`,
    checkout,
  )
    .trim()
    .split("\n")
    .at(-1);
  const sources = {
    tarball: join(scratch, tarball ?? ""),
    git: `git+${pathToFileURL(checkout).href}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), "{}");
    run(`npm install --prefer-offline "${source}"`, folder);
    use(folder);
    await runContest(folder);
    console.log(`Installed from ${name}: ${weigh(folder)}.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
