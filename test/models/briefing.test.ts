// Each example is read back from the text that a model gets, and played through the library.
// That every number in the config changes the briefing is part of the conformance suite.
import { expect, test } from "vitest";
import { duel, forage, salvage } from "../../src/index.ts";

function exampleIn(briefing: string, pattern: RegExp): [orders: object, ...figures: number[]] {
  const examples = briefing.slice(briefing.indexOf("## Worked examples"));
  const orders = JSON.parse(/\{.*\}/.exec(pattern.exec(examples)![0])![0]);
  return [orders, ...pattern.exec(examples)!.slice(1).map(Number)];
}

const near = (figure: number) => expect.closeTo(figure, 2);

test.each([{}, { ship: { speed: 7, regenPerSecond: 1, energy: 80 } }])(
  "duel under %j: a curved move ends where the briefing says",
  (config) => {
    const [orders, before, x, y, degrees, after] = exampleIn(
      duel.briefing(duel.resolveConfig(config)),
      /With (\S+) energy, from \(0, 0\) .* at \((\S+), (\S+)\) on heading (\S+)° with (\S+) energy/,
    );
    const state = duel.create({ seed: 1, config }).snapshot();
    Object.assign(state.ships[0], { x: 0, y: 0, heading: 0, energy: before });
    const world = duel.restore(state, { seed: 1, config });

    world.step([orders, {}]);

    const heading = near((degrees * Math.PI) / 180);
    const expected = { x: near(x), y: near(y), heading, energy: near(after) };
    expect(world.snapshot().ships[0]).toMatchObject(expected);
  },
);

test.each([{}, { world: { maxSpeed: 20 }, ship: { fuelCapacity: 45 } }])(
  "salvage under %j: a thrust moves and costs what the briefing says",
  (config) => {
    const [order, distance, speed, fuel] = exampleIn(
      salvage.briefing(salvage.resolveConfig(config)),
      /At rest in space, \{"id":0,"thrust".* ends (\S+) away at speed (\S+) .* spent (\S+) fuel/,
    );
    const state = salvage.create({ seed: 1, config }).snapshot();
    const before = Object.assign(state.ships[0], { x: 0, y: 300, docked: false });
    const world = salvage.restore(state, { seed: 1, config });

    world.step([{ ships: [order] }, {}]);

    const expected = { x: near(distance), vx: near(speed), fuel: near(before.fuel - fuel) };
    expect(world.snapshot().ships[0]).toMatchObject(expected);
  },
);

test.each([{}, { blueprints: { human: { motion: { runSpeed: 7 }, metabolism: { running: 6 } } } }])(
  "forage under %j: a run ends where the briefing says",
  (config) => {
    const [order, before, x, y, after] = exampleIn(
      forage.briefing(forage.resolveConfig(config)),
      /With (\S+) energy and the order .* at \((\S+), (\S+)\) with (\S+) energy/,
    );
    const state = forage.create({ seed: 1, config, players: 2 }).snapshot();
    Object.assign(state.agents[0], { x: 0, y: 0, energy: before });
    const world = forage.restore(state, { seed: 1, config });

    world.step([{ agents: [order] }, {}]);

    expect(world.snapshot().agents[0]).toMatchObject({ x, y, energy: near(after) });
  },
);
