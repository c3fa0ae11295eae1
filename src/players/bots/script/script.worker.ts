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
import { nativeRealms } from "./native.ts";
import type { LoadedScript, Realm, Realms } from "./realm.ts";
import { loadRules, rulesFor, type Rules } from "./rules.ts";
import { Services } from "./services.ts";
import {
  splitVerb,
  WIRE_DESCRIPTOR,
  type LoadRequest,
  type ModelRequest,
  type Notice,
  type Preparation,
  type Question,
  type Request,
} from "./wire.ts";

/** The next bot must not be charged for the memory that this one has left behind. */
const MOST_GROWTH_BYTES = 128 * MEGABYTE;
const AN_HOUR_MS = 3_600_000;

interface Prepared extends LoadedScript {
  rules: Rules;
}

const scripts = new Map<number, Prepared>();
const games = new Map<number, Rules>();
let forwardModel: { simulate: Simulate; turnState?: unknown };
const freshBytes = process.memoryUsage.rss();
let realms: Realms | undefined;
let match: { services: Services; realm: Realm } | undefined;
let unsent = "";

/** Each write wakes Ergon, so a notice that another follows at once may wait for it. */
function send(notice: Notice, json: string, mayWait = false): void {
  unsent += `${notice} ${json}\n`;
  if (mayWait) return;
  const bytes = Buffer.from(unsent);
  unsent = "";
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

async function prepare({ id, counted, ...bundle }: Preparation): Promise<void> {
  scripts.set(id, { code: bundle.code, counted, rules: await rulesFor(bundle) });
  realms ??= counted
    ? await (await import("../sandbox/quickjs.ts")).countedRealms(counted.memoryMb)
    : nativeRealms();
  send("done", "null");
}

async function load({ id, seat }: LoadRequest): Promise<void> {
  const script = scripts.get(id) as Prepared;
  const services = new Services(() => script.rules(seat), send);
  const realm = (realms as Realms).open(script, JSON.stringify(seat), services);
  match = { services, realm };
  await services.serve(() => realm.load());
}

async function turn(view: string): Promise<void> {
  await match?.services.serve(() => match?.realm.turn(view));
  match?.services.turnOver();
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

async function end(): Promise<void> {
  const isClean = match?.realm.close();
  match = undefined;
  const isLean = process.memoryUsage.rss() - freshBytes < MOST_GROWTH_BYTES;
  if (isLean) await realms?.renew?.();
  send("done", JSON.stringify(isClean === true && isLean));
}

async function handle(request: Request, json: string): Promise<void> {
  if (request === "turn") await turn(json);
  else if (request === "prepare") await prepare(JSON.parse(json) as Preparation);
  else if (request === "load") await load(JSON.parse(json) as LoadRequest);
  else if (request === "end") await end();
  else if (request === "model") await becomeModel(JSON.parse(json) as ModelRequest);
  else simulate(JSON.parse(json) as Question);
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
