// What an encoding must hold to, so that a policy learns from it and plays as it was trained.
import type { Counted } from "../core/contract.ts";
import { oncePer } from "../core/data.ts";
import { seededRandom } from "../core/determinism/random.ts";
import type { Action, Encoding, Perspective } from "../core/encoding.ts";
import { describeRejection, siftOrders, toRejection } from "../core/orders.ts";
import { actionsSchema, featuresSchema } from "../core/own-game/schemas.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import { plural, quote } from "../core/wording.ts";
import { plainOrders } from "../match/plain-orders.ts";
import { ensure, newWorld, throughJson, type Playthrough, type Subject } from "./playthrough.ts";

const TURNS_TRIED_PER_MATCH = 6;

/** One player's part in one turn, under one version of the encoding. */
interface Sample {
  encoding: Encoding;
  perspective: Perspective;
  /** Says which sample it is, in a failure. */
  label: string;
  before: Counted;
  after: Counted;
  /** Of `after`, as it would reach a bot in another process. */
  view: Counted;
  /** Between them they take every choice of every part. */
  actions: Action[];
  /** What the encoding gave while the match was at this turn. */
  live: string;
}

/** By name, each for one match. A game without an encoding has none. */
export function encodingChecks(subject: Subject): Record<string, (played: Playthrough) => void> {
  if (subject.game.encodings.length === 0) return {};
  const samplesIn = oncePer((played: Playthrough) => takeSamples(subject, played));
  const inEverySample = (check: (sample: Sample) => void) => (played: Playthrough) =>
    samplesIn(played).forEach(check);
  return {
    "an observation has a finite number within each feature's bounds": inEverySample(ensureBounded),
    "an encoding repeats itself and changes nothing": inEverySample(ensurePure),
    "an encoding goes by the view alone": inEverySample(ensureOnlyView),
    "every action gives orders that fit the schema": inEverySample((sample) =>
      ensureValidOrders(subject, sample),
    ),
    "a reward is a finite number": inEverySample(ensureFiniteReward),
  };
}

function takeSamples(subject: Subject, { orders: turns, result }: Playthrough): Sample[] {
  const world = newWorld(subject, result.seed);
  const stride = Math.ceil(turns.length / TURNS_TRIED_PER_MATCH);
  const samples = samplesOf(subject, world.snapshot(), world.snapshot());
  turns.forEach((orders, turn) => {
    const before = (turns.length - 1 - turn) % stride === 0 ? world.snapshot() : undefined;
    world.step(orders, { events: false });
    if (before) samples.push(...samplesOf(subject, before, world.snapshot()));
  });
  return samples;
}

function samplesOf({ game, config, players }: Subject, before: Counted, after: Counted): Sample[] {
  return game.encodings.flatMap((encoding) =>
    Array.from({ length: players }, (_, player) => {
      const perspective = { config, players, player };
      const view = game.view(throughJson(after), player, config);
      const actions = coveringActions(encoding, perspective, after.turn);
      const label = `Version ${encoding.version} of the encoding, for player ${player} at turn ${after.turn}`;
      const known = {
        encoding,
        perspective,
        label,
        before,
        after,
        actions,
        view: throughJson(view),
      };
      return { ...known, live: outputOf(known, view) };
    }),
  );
}

function coveringActions(encoding: Encoding, perspective: Perspective, seed: number): Action[] {
  const parts = encoding.actions(perspective);
  parseOrThrow(actionsSchema, parts, "The encoding's actions");
  const random = seededRandom(seed, `player ${perspective.player}`);
  const sizes = parts.map(({ choices }) => choices.length);
  const first = sizes.map((size) => Math.floor(random() * size));
  return Array.from({ length: Math.max(...sizes) }, (_, shift) =>
    sizes.map((size, part) => (first[part] + shift) % size),
  );
}

/** The observation and one action's orders, in a form that can be compared. */
function outputOf({ encoding, perspective, actions }: Omit<Sample, "live">, view: Counted): string {
  const observation = Array.from(encoding.observe(view, perspective));
  return JSON.stringify([observation, encoding.orders([...actions[0]], view, perspective)]);
}

function ensureBounded({ encoding, perspective, view, label }: Sample): void {
  const features = encoding.features(perspective);
  parseOrThrow(featuresSchema, features, "The encoding's features");
  const values = encoding.observe(throughJson(view), perspective);
  ensure(
    values.length === features.length,
    `${label}: it gives ${plural(values.length, "number")} for ${plural(features.length, "feature")}.`,
  );
  const outside = features.findIndex(({ min, max }, i) => {
    const value = Number.isFinite(values[i]) ? Math.fround(values[i]) : NaN;
    return !(value >= Math.fround(min) && value <= Math.fround(max));
  });
  if (outside < 0) return;
  const { name, min, max } = features[outside];
  throw new Error(
    `${label}: ${name} is ${quote(values[outside])}, and must be from ${min} to ${max}.`,
  );
}

function ensurePure(sample: Sample): void {
  const { encoding, perspective, label } = sample;
  const given = [sample.view, sample.before, sample.after].map(throughJson);
  const [view, before, after] = given;
  const untouched = JSON.stringify(given);
  const results = [0, 1].map(() => {
    const reward = encoding.reward({ before, after, outcome: 0 }, perspective);
    const spaces = [encoding.features(perspective), encoding.actions(perspective)];
    return JSON.stringify([outputOf(sample, view), reward, spaces]);
  });
  ensure(JSON.stringify(given) === untouched, `${label}: it changes the state that it is given.`);
  ensure(results[0] === results[1], `${label}: the same input gives two different results.`);
}

/** The match is long over by now, so whatever the encoding took from the rules has moved on. */
function ensureOnlyView(sample: Sample): void {
  ensure(
    outputOf(sample, throughJson(sample.view)) === sample.live,
    `${sample.label}: a copy of the view gives another result later, so it goes by something else too.`,
  );
}

function ensureValidOrders(
  { game }: Subject,
  { encoding, perspective, actions, label, ...sample }: Sample,
): void {
  const view = throughJson(sample.view);
  for (const action of actions) {
    const orders = plainOrders(encoding.orders([...action], view, perspective));
    const { dropped } = siftOrders(game.schemas.orders, orders);
    const reasons = dropped.map((problem) =>
      describeRejection(toRejection(perspective.player, problem)),
    );
    ensure(
      reasons.length === 0,
      `${label}: the action [${action.join(", ")}] gives ${reasons.join(" ")}`,
    );
  }
}

function ensureFiniteReward({ encoding, perspective, label, ...sample }: Sample): void {
  const [before, after] = [sample.before, sample.after].map(throughJson);
  for (const outcome of [-1, 0, 1]) {
    const reward = encoding.reward({ before, after, outcome }, perspective);
    ensure(Number.isFinite(reward), `${label}: the reward is ${quote(reward)}.`);
  }
}
