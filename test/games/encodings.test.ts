// What salvage's and forage's encodings promise, in whole matches of seeded random actions.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { deepFreeze } from "../../src/core/data.ts";
import { StateHasher } from "../../src/core/determinism/hash.ts";
import { seededRandom } from "../../src/core/determinism/random.ts";
import { forage } from "../../src/games/forage/game.ts";
import { encodings as forageEncodings } from "../../src/games/forage/public.ts";
import { salvage } from "../../src/games/salvage/game.ts";
import { encodings as salvageEncodings } from "../../src/games/salvage/public.ts";

const ENCODINGS = { salvage: salvageEncodings, forage: forageEncodings };

/** Every seat takes random actions, and keeps each for a few turns so that it gets somewhere. */
function* randomPlay({ game, turns, seed = 1, players = 2, preset = undefined, config = {} }) {
  const [encoding] = ENCODINGS[game.name];
  const world = game.create({ seed, players, preset, config });
  const seating = { config: world.config, players };
  const seats = Array.from({ length: players }, (_, player) => ({ ...seating, player }));
  const parts = encoding.actions(seating);
  const draw = seededRandom(seed, "actions");
  const anyOf = ({ choices }) => Math.floor(draw() * choices.length);
  let actions = seats.map(() => parts.map(anyOf));
  let before = deepFreeze(world.snapshot());
  while (world.turn < turns && !world.ending()) {
    const observations = seats.map((seat) => encoding.observe(before, seat));
    const orders = seats.map((seat) => encoding.orders(actions[seat.player], before, seat));
    const { rejected } = world.step(orders);
    const after = deepFreeze(world.snapshot());
    const rewards = seats.map((seat) => encoding.reward({ before, after, outcome: 0 }, seat));
    yield { encoding, seats, before, after, observations, orders, rejected, rewards };
    actions = actions.map((action) =>
      action.map((old, i) => (draw() < 0.15 ? anyOf(parts[i]) : old)),
    );
    before = after;
  }
}

// Trained policies rely on these. Never change a hash: a change of meaning is a new version.
test.each([
  { game: salvage, preset: undefined, hash: "d5dfa32b63dbae1e" },
  { game: salvage, preset: "contest", hash: "ac70dfcb905e2531" },
  { game: forage, preset: undefined, hash: "71393a3c8f6eb243" },
  { game: forage, preset: "contest", hash: "858411c5c34b1553" },
])("version 1 of $game.name's encoding keeps its meaning on $preset", ({ game, preset, hash }) => {
  const hasher = new StateHasher();
  const [encoding] = ENCODINGS[game.name];
  const seating = { config: game.resolveConfig({}, preset), players: 2 };
  hasher.add([encoding.version, encoding.features(seating), encoding.actions(seating)]);
  const turns = game === salvage ? 200 : 40;
  for (const { observations, orders } of randomPlay({ game, preset, turns }))
    hasher.add([observations, orders]);
  expect(hasher.hex()).toBe(hash);
});

const scenario = (name) => parse(readFileSync(`examples/ecology/${name}.yaml`, "utf8"));
const MIXED = {
  blueprints: {
    statue: { vitality: { maxEnergy: 20 } },
    drifter: { vitality: {}, motion: {}, wandering: {} },
    giant: { extends: "human", vitality: { maxEnergy: 300 } },
    picky: { extends: "human", intelligence: { eats: ["fern"] } },
    fern: { harvestable: { harvestRadius: 3 } },
  },
  populations: ["statue", "drifter", "giant", "picky", "human", "bush", "fern"].map(
    (blueprint) => ({ blueprint, count: 3 }),
  ),
};
const SHRINKING = { changes: [{ tick: 35, set: { "blueprints.human.vitality.maxEnergy": 80 } }] };

const SALVAGE = {
  "the defaults": {},
  contest: { preset: "contest" },
  short: { preset: "short" },
  "one ship": { config: { ship: { count: 1 } } },
  "eleven frail ships": { preset: "contest", config: { ship: { count: 11, startShields: 1 } } },
  "no asteroids": { config: { asteroid: { vinylCount: 0, uraniumCount: 0 } } },
  "no room aboard": { config: { ship: { totalCapacity: 0, fuelCapacity: 0 } } },
  "no lasers or thrust": { config: { laser: { maxLength: 0 }, ship: { maxThrust: 0 } } },
};
const FORAGE = {
  "the defaults": {},
  "version 1 of the rules": { game: forage.withRules(1) },
  contest: { preset: "contest" },
  short: { preset: "short" },
  "one tribe": { preset: "short", players: 1 },
  "three tribes": { preset: "contest", players: 3 },
  "four tribes": { preset: "short", players: 4 },
  "mixed species": { config: MIXED },
  "a capacity that shrinks": { preset: "short", config: SHRINKING },
  "no food": { config: { populations: [{ blueprint: "human", count: 4 }] } },
  "an empty world": { config: { populations: [] } },
  "a world smaller than a cell": { preset: "short", config: { world: { width: 3, height: 3 } } },
  hunters: { config: scenario("predator-prey"), turns: 3 },
  "inherited traits": { config: scenario("evolution"), turns: 3 },
};
const casesOf = (cases, common) =>
  Object.entries(cases).map(([name, options]) => ({ name, ...common, ...options }));
const CASES = [
  ...casesOf(SALVAGE, { game: salvage, turns: 80 }),
  ...casesOf(FORAGE, { game: forage, turns: 16 }),
];

test.each(CASES)("$game.name with $name: all is in bounds, and no order is rejected", (options) => {
  for (const { encoding, seats, observations, rejected, rewards } of randomPlay(options)) {
    const features = encoding.features(seats[0]);
    for (const observation of observations) {
      expect(observation).toHaveLength(features.length);
      const isOut = ({ min, max }, i) => !(observation[i] >= min && observation[i] <= max);
      expect(features.filter(isOut)).toEqual([]);
    }
    expect(rejected).toEqual([]);
    expect(rewards.every(Number.isFinite)).toBe(true);
    if (rewards.length === 2) expect(rewards[0] + rewards[1]).toBeCloseTo(0, 9);
  }
});

/** The same position after a half turn of the world, with the seats exchanged. */
const MIRRORS = {
  salvage(state, { ship: { count } }) {
    const turned = (body) => ({ ...body, x: -body.x, y: -body.y, vx: -body.vx, vy: -body.vy });
    const ships = state.ships.map((ship) => ({
      ...turned(ship),
      id: (ship.id + count) % (2 * count),
      team: 1 - ship.team,
      heading: ship.heading + Math.PI,
    }));
    return {
      ...state,
      stations: state.stations.map(({ team, x, y }) => ({
        ...state.stations[1 - team],
        team,
        x,
        y,
      })),
      ships: ships.sort((a, b) => a.id - b.id),
      asteroids: state.asteroids.map(turned),
    };
  },
  forage(state, { world }) {
    const turned = (body) => ({ ...body, x: world.width - body.x, y: world.height - body.y });
    return {
      ...state,
      agents: state.agents.map((agent) => ({ ...turned(agent), tribe: 1 - agent.tribe })),
      resources: state.resources.map(turned),
      tribes: state.tribes.toReversed(),
      cells: state.cells.map((owner) => (owner < 0 ? owner : 1 - owner)).reverse(),
    };
  },
};

describe.each([
  { game: salvage, turns: 60, preset: "contest" },
  { game: salvage, turns: 30, preset: "contest", config: { ship: { count: 9 } } },
  { game: forage, turns: 12, preset: "contest" },
])("$game.name, case %#", (options) => {
  test.each([2, 3])("both seats see a mirrored position alike, on seed %i", (seed) => {
    for (const { encoding, seats, before, observations } of randomPlay({ ...options, seed })) {
      const mirrored = MIRRORS[options.game.name](before, seats[0].config);
      const seen = encoding.observe(mirrored, seats[1]);
      const differs = (_, i) => !(Math.abs(seen[i] - observations[0][i]) < 1e-9);
      expect(encoding.features(seats[0]).filter(differs)).toEqual([]);
    }
  });
});

test.each([salvage, forage])("one policy fits every preset of $name", (game) => {
  const [encoding] = ENCODINGS[game.name];
  const layoutOf = (preset = undefined) => {
    const seating = { config: game.resolveConfig({}, preset), players: 2 };
    return [encoding.features(seating), encoding.actions(seating)];
  };
  for (const preset of Object.keys(game.presets)) expect(layoutOf(preset)).toEqual(layoutOf());
});

test("forage's rewards add up to the real lead, whatever they expected on the way", () => {
  const turns = [...randomPlay({ game: forage, turns: 12, config: { match: { maxTurns: 12 } } })];
  const [own, rival] = turns.at(-1).after.tribes;
  const total = turns.reduce((sum, { rewards }) => sum + rewards[0], 0);
  expect(own.score).not.toBe(rival.score);
  expect(total).toBeCloseTo((own.score - rival.score) / (256 * 10 * 10), 9);
});
