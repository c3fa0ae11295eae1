// Plays each game with a real model, served by llama.cpp, with and without structured output.
// Usage: node scripts/try-real-model.js <model.gguf> [turns] [game...]
// It needs llama-server on the PATH. It checks that Ergon copes, not that the model plays well.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import * as ergon from "ergon-arena";

const [modelFile, turns = "3", ...games] = process.argv.slice(2);
const CONTEXT_TOKENS = 8192;
/** @type {Record<string, string>} */
const TURN_LIMITS = { duel: "time", salvage: "world", forage: "match" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await new Promise((closed) => server.close(closed));
  return port;
}

/** @param {string} origin @param {import("node:child_process").ChildProcess} server */
async function untilReady(origin, server) {
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`llama-server could not load ${modelFile}.`);
    await sleep(500);
  }
}

/** @param {string} origin @param {string} name @param {boolean} structured */
async function tryOut(origin, name, structured) {
  const game = await ergon.loadGame(name);
  const settings = `structured=${structured},temperature=0,maxOutputTokens=120,timeoutSeconds=3600`;
  const players = await ergon.loadPlayers(game, [`llm:compatible/real,${settings}`, "random"], {
    models: { defaults: { baseUrl: `${origin}/v1` }, cache: false, onNotice: console.error },
  });
  const replay = new ergon.ReplayFile(`replays/real-${name}-${structured ? "json" : "text"}.jsonl`);
  const config = { [TURN_LIMITS[name]]: { maxTurns: Number(turns) } };
  const result = await ergon
    .playMatch({ game, players, seed: 1, preset: "short", config, record: replay.record })
    .finally(() => ergon.closePlayers(players));
  const verdict = ergon.verifyReplay(await ergon.readReplay(replay.path)).status;
  const { model, rejectedOrders } = result.players[0];
  const { calls, unusable, tokens } = model ?? {};
  const { status } = result;
  const row = { game: name, structured, status, verdict, calls, unusable, rejectedOrders, tokens };
  console.log(JSON.stringify(row));
  if (status !== "finished" || verdict !== "verified") process.exitCode = 1;
}

if (!modelFile)
  throw new Error("Usage: node scripts/try-real-model.js <model.gguf> [turns] [game...]");
const port = await freePort();
const options = { model: modelFile, port, "ctx-size": CONTEXT_TOKENS, threads: 1, parallel: 1 };
const server = spawn(
  "llama-server",
  Object.entries(options).flatMap(([key, value]) => [`--${key}`, String(value)]),
  { stdio: "ignore" },
);
try {
  await once(server, "spawn");
  const origin = `http://127.0.0.1:${port}`;
  await untilReady(origin, server);
  for (const name of games.length > 0 ? games : Object.keys(TURN_LIMITS))
    for (const structured of [true, false]) await tryOut(origin, name, structured);
} finally {
  server.kill();
}
