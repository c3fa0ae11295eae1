// How the built CLI grows with its job, and how quickly it refuses one that is past a limit.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { CLI, report } from "../measure.ts";

const folder = mkdtempSync(join(tmpdir(), "ergon-bench-"));
const MEGABYTE = 1024 * 1024;
const TELL_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return name;
}

function costOf(command: string, exitCode: number): { ms: number; megabytes: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", TELL_PEAK, CLI, ...command.split(" ")],
    { cwd: folder, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] },
  );
  if (status !== exitCode) throw new Error(`ergon ${command} exited ${status}:\n${stderr}`);
  const kilobytes = Number(/peak (\d+)\s*$/.exec(stderr)?.[1]);
  return { ms: performance.now() - start, megabytes: kilobytes / 1024 };
}

const points = (count: number): string =>
  `populations:\n  - blueprint: bush\n    at:\n${"      - [12, 34]\n".repeat(count)}`;
const talker = (characters: number): string =>
  `export default ({ log }) => (log("x".repeat(${characters})), { say: "x".repeat(${characters}) })`;
const square = (area: number): string =>
  `--set world.width=${Math.round(Math.sqrt(area))} --set world.height=${Math.round(Math.sqrt(area))}`;

/** Each is large enough at 1 that start-up does not hide how it grows. */
const JOBS: Record<string, (times: number) => string> = {
  "a scenario of 10,000 points": (times) =>
    `sim ${file("points.yaml", points(10_000 * times))} --ticks 1`,
  "10,000 sub-steps a turn": (times) =>
    `run duel random random --no-replay --set time.substepSeconds=${0.0015 / times}`,
  "5,000 turns, recorded": (times) =>
    `run duel idle idle --replay long${times}.jsonl --set time.maxTurns=${5000 * times}`,
  "the same, verified": (times) => `verify long${times}.jsonl`,
  "100,000 agents": (times) =>
    `sim --ticks 50 --set populations.0.count=${100_000 * times} ` +
    `--set populations.1.count=${50_000 * times} ${square(32_768_000 * times)}`,
  "25,000 cells of territory": (times) =>
    `run forage idle idle --no-replay ${square(1_600_000 * times)}`,
  "a reply and a log of 90 kB a turn": (times) =>
    `run duel ./${file("talker.js", talker(90_000 * times))} idle --replay talk.jsonl`,
  "a sweep of 100 points": (times) =>
    `sweep duel charger sniper --pairs 5 --vary ship.shields=1:${100 * times}:1`,
};

function sparse(name: string, bytes: number): string {
  truncateSync(join(folder, file(name, "")), bytes);
  return name;
}

const aliases = Array.from(
  { length: 30 },
  (_, i) => `k${i + 1}: &k${i + 1} [*k${i}, *k${i}, *k${i}]\n`,
).join("");
const zeros = Array<Buffer>(64).fill(gzipSync(Buffer.alloc(16 * MEGABYTE)));

const REFUSALS: Record<string, string> = {
  "a settings file of 1 GB": `sim ${sparse("large.yaml", 1024 * MEGABYTE)}`,
  "nesting 500,000 deep": `sim ${file("deep.yaml", "[".repeat(500_000))}`,
  "aliases that expand 3³⁰ times": `sim ${file("aliases.yaml", `k0: &k0 [1]\n${aliases}`)}`,
  "a billion sub-steps": "run duel idle idle --set time.substepSeconds=0.000000015",
  "a billion turns": "run duel idle idle --set time.maxTurns=1e9",
  "a billion agents": "sim --set populations.0.count=1e9",
  "a billion cells": `run forage idle idle ${square(64e9)}`,
  "a replay that unpacks to 1 GB": `verify ${file("packed.jsonl.gz", Buffer.concat(zeros))}`,
  "a sweep of a billion points": "sweep duel idle idle --vary ship.shields=1:1e9:1",
};

try {
  for (const [name, job] of Object.entries(JOBS)) {
    const [usual, large] = [1, 10].map((times) => costOf(job(times), 0));
    report(`${name}: time at ten times that`, large.ms / usual.ms, "×", { atMost: 10 });
    report("  and peak memory", large.megabytes / usual.megabytes, "×", { atMost: 10 });
  }
  for (const [name, command] of Object.entries(REFUSALS)) {
    const { ms, megabytes } = costOf(command, 2);
    report(`refusing ${name}`, ms, "ms", { atMost: 1500 });
    report("  and peak memory", megabytes, "MB", { atMost: 200 });
  }
} finally {
  rmSync(folder, { recursive: true });
}
