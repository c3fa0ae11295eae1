// A process that hosts one script at a time, for any number of matches. It is not a thread, because
// V8 aborts the whole process when one array outgrows a thread's heap. Instead of a script, it may
// host the forward model of a bot that is a process.
import { readSync, writeSync } from "node:fs";
import { setImmediate as breathe } from "node:timers/promises";
import { LineReader } from "../child/lines.ts";
import { MEGABYTE } from "../options.ts";
import { readMessage, type SimulateRequest } from "../process/reply.ts";
import { answerSimulate, type Simulate } from "../simulate/answer.ts";
import { describeThrown } from "./guest.ts";
import { compileNatively, NativeRealm } from "./native.ts";
import type { Realm } from "./realm.ts";
import { loadRules, rulesFor, type Rules } from "./rules.ts";
import { Services } from "./services.ts";
import {
  splitVerb,
  WIRE_DESCRIPTOR,
  type ModelRequest,
  type Notice,
  type Preparation,
  type Question,
  type Request,
} from "./wire.ts";

/** The next bot must not be charged for the memory that this one has left behind. */
const MOST_GROWTH_BYTES = 128 * MEGABYTE;
const AN_HOUR_MS = 3_600_000;

interface Loaded {
  rules: Rules;
  code: string;
  script?: ReturnType<typeof compileNatively>;
}

const bundles = new Map<number, Loaded>();
const games = new Map<number, Rules>();
let forwardModel: { simulate: Simulate; turnState?: unknown };
const freshBytes = process.memoryUsage.rss();
let match: { realm: Realm; services: Services } | undefined;

function send(notice: Notice, json: string): void {
  const bytes = Buffer.from(`${notice} ${json}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(WIRE_DESCRIPTOR, bytes, sent);
}

/** Blocking is the quickest way to wait, and it keeps a bot still while it is not its turn. */
function* requests(): Generator<string> {
  const lines: string[] = [];
  const reader = new LineReader(Infinity, (line) => lines.push(line), String);
  const buffer = Buffer.allocUnsafe(MEGABYTE / 4);
  for (let length; (length = readSync(WIRE_DESCRIPTOR, buffer)) > 0;) {
    reader.push(Buffer.from(buffer.subarray(0, length)));
    yield* lines.splice(0);
  }
}

async function prepare({ id, bundle, seat, counted }: Preparation): Promise<void> {
  if (bundle) bundles.set(id, { code: bundle.code, rules: await rulesFor(bundle) });
  const loaded = bundles.get(id) as Loaded;
  const services = new Services(() => loaded.rules(seat), send);
  const seatText = JSON.stringify(seat);
  const realm = counted
    ? await (
        await import("../sandbox/quickjs.ts")
      ).openQuickJs(loaded.code, seatText, services, counted)
    : new NativeRealm(() => (loaded.script ??= compileNatively(loaded.code)), seatText, services);
  match = { realm, services };
  send("done", "null");
}

async function becomeModel({ id, game, seat }: ModelRequest): Promise<void> {
  if (game) games.set(id, await loadRules(game));
  forwardModel = { simulate: (games.get(id) as Rules)(seat) };
  send("done", "null");
}

function simulate({ line, state }: Question): void {
  if (state !== undefined) forwardModel.turnState = state;
  const request = readMessage(line) as SimulateRequest;
  send(
    "done",
    JSON.stringify(answerSimulate(forwardModel.simulate, request, forwardModel.turnState)),
  );
}

function end(): void {
  const isClean = match?.realm.close();
  match = undefined;
  const isLean = process.memoryUsage.rss() - freshBytes < MOST_GROWTH_BYTES;
  send("done", JSON.stringify(isClean === true && isLean));
}

async function handle(request: Request, json: string): Promise<void> {
  if (request === "prepare") await prepare(JSON.parse(json) as Preparation);
  else if (request === "end") end();
  else if (request === "model") await becomeModel(JSON.parse(json) as ModelRequest);
  else if (request === "simulate") simulate(JSON.parse(json) as Question);
  else if (request === "load") await match?.services.serve(() => match?.realm.load());
  else {
    await match?.services.serve(() => match?.realm.turn(json));
    match?.services.turnOver();
  }
}

function crash(thrown: unknown): void {
  if (!match) throw thrown;
  match.services.fail({ cause: "crash", detail: describeThrown(thrown) });
}

process.on("uncaughtException", crash).on("unhandledRejection", crash);
// A bot that waits for what will never come is out of time; it has not exited.
setInterval(() => undefined, AN_HOUR_MS);
for (const line of requests()) {
  const [request, json] = splitVerb(line);
  await handle(request as Request, json).catch(crash);
  await breathe();
}
process.exit();
