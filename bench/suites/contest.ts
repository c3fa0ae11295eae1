// A contest of duel on loopback, with 200 teams, 100,000 stored matches and its ladder playing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { addTeam, serveContest, submitBot } from "ergon-arena";
import { ContestStore } from "../../src/contest/store/store.ts";
import type { Version } from "../../src/contest/store/versions.ts";
import { seededRandom } from "../../src/core/determinism/random.ts";
import type { MatchResult } from "../../src/replay/format.ts";
import { CLI, median, report, type Target } from "../measure.ts";

const TEAMS = 200;
const MATCHES = 100_000;
/** These teams have just uploaded again, which gives the ladder work for the whole run. */
const FRESH_TEAMS = 50;
const CLIENTS = 50;
const ASKING_MS = 15_000;
/** How often an open page asks for itself again. */
const REFRESH_MS = 1500;

const folder = mkdtempSync(join(tmpdir(), "ergon-bench-"));
const out = join(folder, "cup");
const random = seededRandom(1, "contest");

function botOf(tag: string): string {
  return `export default () => ({ move: "forward", rotate: "soft_left" }); // ${tag}`;
}

function addVersion(store: ContestStore, team: number, tag: string): void {
  const id = store.versions.add(team, "bot.js", Buffer.from(botOf(tag)));
  store.versions.judge(id, { problems: [], warnings: [], hash: tag });
  store.teams.activate(team, id);
}

/** The stored matches are made up: playing them would take an hour. */
function fill(store: ContestStore): void {
  const teams = Array.from({ length: TEAMS }, (_, i) => store.teams.add(`Team ${i}`, 0).id);
  for (const team of teams) addVersion(store, team, `first ${team}`);
  const versions = store.versions.active().filter(({ baseline }) => !baseline);
  const terms = store.notes.get("terms") ?? "";
  for (let i = 0; i < MATCHES; i++) {
    const [a, step] = [i % TEAMS, 1 + Math.floor(random() * (TEAMS - 1))];
    const seated: Version[] = [versions[a], versions[(a + step) % TEAMS]];
    const winner = Number(random() < 1 / (1 + Math.exp((seated[0].id - seated[1].id) / 50)));
    const players = seated.map(() => ({ score: 0, forfeit: null }));
    const result = { turns: 40, reason: "turn-limit", winner, players } as MatchResult;
    store.matches.add("ladder", terms, seated, { result });
  }
  for (const team of teams.slice(0, FRESH_TEAMS)) addVersion(store, team, `second ${team}`);
}

async function ask<Answer>(url: string): Promise<Answer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return (await response.json()) as Answer;
}

async function client(url: string, pauseMs: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < ASKING_MS / pauseMs) {
    await sleep(2 * pauseMs * random());
    const startedAt = performance.now();
    await (await fetch(url)).arrayBuffer();
    times.push(performance.now() - startedAt);
  }
  return times;
}

async function reportCrowd(
  what: string,
  url: string,
  pauseMs: number,
  target?: Target,
): Promise<void> {
  const clients = Array.from({ length: CLIENTS }, () => client(url, pauseMs));
  const times = (await Promise.all(clients)).flat().sort((a, b) => a - b);
  report(`${what} for ${CLIENTS} clients, median`, median(times), "ms");
  report("the same, 95th percentile", times[Math.floor(0.95 * times.length)], "ms", target);
}

async function secondsToFirstMatch(url: string): Promise<number> {
  const { name, token } = await addTeam(out, "Newcomer");
  writeFileSync(join(folder, "bot.js"), botOf(name));
  const startedAt = performance.now();
  const { status } = await submitBot(url, join(folder, "bot.js"), { token });
  if (status !== "accepted") throw new Error("The newcomer was refused.");
  while ((await lastMatch(url, `&team=${name}`)) === undefined) await sleep(50);
  return (performance.now() - startedAt) / 1000;
}

async function lastMatch(url: string, filter = ""): Promise<number | undefined> {
  const { matches } = await ask<{ matches: { id: number }[] }>(
    `${url}api/matches?limit=1${filter}`,
  );
  return matches.at(0)?.id;
}

await (await serveContest({ game: "duel", out, port: 0 })).close();
const store = new ContestStore(out);
store.transaction(() => fill(store));
store.close();
writeFileSync(join(folder, "contest.yaml"), "game: duel\n");
const server = spawn(process.execPath, [
  CLI,
  "serve",
  join(folder, "contest.yaml"),
  "--out",
  out,
  "--json",
]);
const exited = once(server, "exit");
try {
  const started = await Promise.race([once(server.stdout, "data"), exited]);
  const { url } = JSON.parse(String(started[0])) as { url: string };
  await ask(`${url}api/standings`);
  const before = (await lastMatch(url)) ?? 0;
  const [seconds] = await Promise.all([
    secondsToFirstMatch(url),
    reportCrowd("standings", `${url}api/standings`, REFRESH_MS / 10, { atMost: 100 }),
  ]);
  report("from an upload to its first rated match, meanwhile", seconds, "s", { atMost: 10 });
  await reportCrowd("the ladder's page", url, REFRESH_MS);
  report("matches that the ladder played meanwhile", ((await lastMatch(url)) ?? 0) - before, "", {
    atLeast: 1,
  });
} finally {
  server.kill();
  await exited;
  rmSync(folder, { recursive: true, force: true });
}
