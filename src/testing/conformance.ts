import fc from "fast-check";
import { mapValues } from "../core/data.ts";
import type { Game } from "../core/game.ts";
import { jsonSchemaOf } from "../core/schema/json-schema.ts";
import type { World } from "../core/world.ts";
import { parseReplay } from "../replay/parse.ts";
import { verifyReplay } from "../replay/verify.ts";
import { ordersLike } from "./arbitrary.ts";
import { ensureBriefingFollowsConfig } from "./briefing.ts";
import { encodingChecks } from "./encodings.ts";
import { ensureFairSeats } from "./fairness.ts";
import { ensureBalanced, ensureFinite, ensureWithinBounds } from "./invariants.ts";
import {
  ensure,
  newWorld,
  playThrough,
  throughJson,
  type Playthrough,
  type Subject,
} from "./playthrough.ts";
import { ensureViewsHold } from "./views.ts";

export interface ConformanceOptions {
  /** Overrides, such as a shorter match. */
  config?: unknown;
  /** Two if the game allows it and this is left out. */
  players?: number;
  /** The built-in bots that play; all if left out. A slow one may be checked under a shorter config. */
  bots?: readonly string[];
  /** Matches for each check; 8 if left out. The checks of raw orders and of seats play ten times as many. */
  runs?: number;
  /** Picks the cases, which are the same every time unless this changes. */
  seed?: number;
}

export interface ConformanceCheck {
  name: string;
  /** Rejects, with the smallest case found, if the game fails. */
  run: () => Promise<void>;
}

const anySeed = fc.maxSafeNat();

/** Use as `for (const { name, run } of conformanceChecks(game)) test(name, run)`. */
export function conformanceChecks(
  game: Game,
  options: ConformanceOptions = {},
): ConformanceCheck[] {
  const {
    runs = 8,
    seed = 1,
    bots: botNames = game.botNames,
    players = Math.min(game.seats.max, Math.max(2, game.seats.min)),
  } = options;
  const subject = { game, players, config: game.resolveConfig(options.config) };
  const perPlayer = { minLength: players, maxLength: players };
  const playOnce = rememberingMatches(subject);

  const inEveryMatch =
    (check: (played: Playthrough, bots: string[]) => Promise<void> | void) => (): Promise<void> =>
      fc.assert(
        fc.asyncProperty(
          anySeed,
          fc.array(fc.constantFrom(...botNames), perPlayer),
          async (matchSeed, bots) => {
            await check(await playOnce(matchSeed, bots), bots);
          },
        ),
        { numRuns: runs, seed, includeErrorInReport: true },
      );

  const underAnyOrders =
    (check: (world: World, subject: Subject) => void) => async (): Promise<void> => {
      await inEveryMatch(({ result, orders }) =>
        afterEachTurn(subject, result.seed, orders, check),
      )();
      const turns = fc.array(fc.array(ordersLike(jsonSchemaOf(game.schemas.orders)), perPlayer), {
        size: "medium",
        maxLength: 12,
      });
      fc.assert(
        fc.property(anySeed, turns, (matchSeed, orders) =>
          afterEachTurn(subject, matchSeed, orders, check),
        ),
        { numRuns: 10 * runs, seed, includeErrorInReport: true },
      );
    };

  const checks: Record<string, () => Promise<void> | void> = {
    "the same seed gives the same match": inEveryMatch(async ({ result, replay }, bots) => {
      ensure(
        (await playThrough(subject, result.seed, bots)).replay === replay,
        "The second match differs.",
      );
    }),
    "a replay verifies": inEveryMatch(({ replay }) => {
      const { status, message } = verifyReplay(parseReplay(replay), game);
      ensure(status === "verified", message);
    }),
    "watching changes nothing": inEveryMatch((played) => ensureWatchingIsHarmless(subject, played)),
    "a restored snapshot goes on exactly as the original": inEveryMatch((played) =>
      ensureRestores(subject, played),
    ),
    "the ledger balances": underAnyOrders(ensureBalanced),
    "energy stays within its bounds": underAnyOrders(ensureWithinBounds),
    "any JSON as orders neither throws nor produces NaN": underAnyOrders((world) => {
      ensureFinite({ state: world.snapshot(), scores: world.scores() });
    }),
    "what a view hides stays hidden": inEveryMatch((played) => ensureViewsHold(subject, played)),
    "no seat is favoured": () => ensureFairSeats(subject, botNames, 10 * runs),
    "the briefing follows every number in the config": () => ensureBriefingFollowsConfig(subject),
    ...mapValues(encodingChecks(subject), inEveryMatch),
  };
  return Object.entries(checks).map(([name, check]) => ({ name, run: async () => check() }));
}

/** Every check draws the same cases, so one match can serve them all. */
function rememberingMatches(
  subject: Subject,
): (seed: number, bots: string[]) => Promise<Playthrough> {
  const played = new Map<string, Promise<Playthrough>>();
  return (seed, bots) => {
    const key = JSON.stringify([seed, bots]);
    const match = played.get(key) ?? playThrough(subject, seed, bots);
    played.set(key, match);
    return match;
  };
}

function afterEachTurn(
  subject: Subject,
  seed: number,
  turns: unknown[][],
  check: (world: World, subject: Subject) => void,
): void {
  const world = newWorld(subject, seed);
  for (const orders of turns) {
    world.step(orders);
    check(world, subject);
  }
}

function ensureWatchingIsHarmless(subject: Subject, { orders: turns, result }: Playthrough): void {
  const [watched, unseen] = [newWorld(subject, result.seed), newWorld(subject, result.seed)];
  for (const orders of turns) {
    watched.step(orders, { watch: () => void watched.frame() });
    unseen.step(orders, { events: false });
  }
  ensure(watched.hash() === result.hash, "Taking a frame in every sub-step changed the match.");
  ensure(unseen.hash() === result.hash, "Leaving out events and frames changed the match.");
}

function ensureRestores(subject: Subject, { orders: turns, result: { seed } }: Playthrough): void {
  const { game, config, players } = subject;
  const original = newWorld(subject, seed);
  for (const orders of turns) {
    const copy = game.restore(throughJson(original.snapshot()), { seed, config, players });
    ensure(
      copy.hash() === original.hash(),
      `Restored before turn ${original.turn}, it has another hash.`,
    );
    const [ours, theirs] = [original, copy].map((world) =>
      JSON.stringify([world.step(orders), world.hash()]),
    );
    ensure(
      ours === theirs,
      `Restored before turn ${original.turn - 1}, it plays that turn differently.`,
    );
  }
}
