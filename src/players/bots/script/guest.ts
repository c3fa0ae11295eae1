// Runs beside a script in the script's own realm, which is a fresh V8 context or QuickJS. Only
// text crosses to the host, so a bot holds nothing that leads to Ergon's own objects.
import type { Bot, BotContext, Params } from "../../../core/bot.ts";
import type { Random } from "../../../core/determinism/random.ts";
import type { Draw, Point, Shape } from "../../../core/shapes.ts";
import { logLine } from "../../../match/log-line.ts";
import { plainOrders } from "../../../match/plain-orders.ts";

export type GuestCall = "log" | "draw" | "simulate" | "computeLeft" | "done" | "crash";
export type CallHost = (call: GuestCall, text: string) => string;

export interface GuestSeat {
  game: string;
  player: number;
  players: number;
  config: unknown;
  botSeed: number;
  params: Params;
}

/** A bot's bundle, which hands over its default export when it has run. */
export type Module = (register: (bot: unknown) => void) => Promise<void>;

/** Each call ends in one "done" or one "crash". */
export interface Guest {
  load(module: Module): void;
  turn(view: string): void;
}

type SeededRandom = (seed: number, stream: string) => Random;
type View = Pick<BotContext, "state" | "events" | "rejected" | "bankMs" | "compute">;

const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug", "trace", "dir", "table"];
const IDLE_CONSOLE_METHODS = ["assert", "count", "group", "groupEnd", "time", "timeEnd", "timeLog"];

const { parse, stringify } = JSON;

export function enter(host: CallHost, seat: string, seededRandom: SeededRandom): Guest {
  const { game, player, players, config, botSeed, params } = parse(seat) as GuestSeat;
  const log = (...values: unknown[]): void => void host("log", logLine(values));
  const tools = {
    simulate: simulator(host),
    random: lazyRandom(seededRandom, botSeed, "bot"),
    computeLeft: () => Number(host("computeLeft", "")),
    log,
    draw: pen(host),
  };
  Object.assign(globalThis, { console: consoleOf(log) });
  Math.random = lazyRandom(seededRandom, botSeed, "Math.random");

  let bot: Bot | undefined;
  const finish = (work: () => unknown): void => {
    void (async () => host("done", stringify(plainOrders(await work()))))().catch(
      (error: unknown) => host("crash", describeThrown(error)),
    );
  };
  return {
    load: (module) => finish(() => module((exported) => (bot = requireBot(exported)))),
    turn: (view) =>
      finish(() =>
        bot?.({ ...(parse(view) as View), game, player, players, config, params, ...tools }),
      ),
  };
}

/** V8 puts the message at the head of a stack, and QuickJS does not. */
export function describeThrown(thrown: unknown): string {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  if (typeof stack !== "string") return `It threw ${logLine([thrown])}`;
  const frames = stack.split("\n").filter((line) => /^\s+at /.test(line));
  return [`${String(name)}: ${String(message)}`, ...frames].join("\n");
}

function requireBot(exported: unknown): Bot {
  // A module that was compiled to CommonJS keeps its default export one level down.
  const bot = (Object(exported) as { default?: unknown }).default ?? exported;
  if (typeof bot === "function") return bot as Bot;
  throw new TypeError(
    "its default export is not a function. Write: export default ({ state, player }) => ({ … })",
  );
}

function simulator(host: CallHost): BotContext["simulate"] {
  return (state, orders) => {
    const plain = Array.isArray(orders) ? orders.map(plainOrders) : null;
    const reply = parse(host("simulate", stringify([state, plain]))) as
      ReturnType<BotContext["simulate"]> | string;
    if (typeof reply === "string") throw new Error(`simulate: ${reply}`);
    return reply;
  };
}

/** A faulty drawing is dropped with a mark, so here a missing point must not throw. */
function pen(host: CallHost): Draw {
  const point = (at: unknown): Partial<Point> => Object(at) as Partial<Point>;
  const draw = (type: Shape["type"], at: unknown, color: unknown, rest: object): void => {
    const { x, y } = point(at);
    host("draw", stringify(plainOrders({ type, x, y, color: color ?? undefined, ...rest })));
  };
  return {
    line: (from, to, color) => draw("line", from, color, { x2: point(to).x, y2: point(to).y }),
    circle: (centre, radius, color) => draw("circle", centre, color, { radius }),
    text: (at, text, color) => draw("text", at, color, { text: logLine([text]) }),
  };
}

function lazyRandom(seededRandom: SeededRandom, seed: number, stream: string): Random {
  let random: Random | undefined;
  return () => (random ??= seededRandom(seed, stream))();
}

function consoleOf(log: BotContext["log"]): object {
  return Object.fromEntries([
    ...CONSOLE_METHODS.map((name) => [name, log] as const),
    ...IDLE_CONSOLE_METHODS.map((name) => [name, () => undefined] as const),
  ]);
}
