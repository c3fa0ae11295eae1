// Crowded, violent scenes for the property tests.
import fc from "fast-check";
import { between, pick, seededRandom } from "../../../core/determinism/random.ts";
import { salvage } from "../game.ts";
import { MATERIALS } from "../state.ts";
import { asteroid, seeds, ship } from "./salvage.test-kit.ts";

export const within = (min, max) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);

export const anyBrawl = fc.record({
  seed: fc.nat(),
  config: fc.record({
    world: fc.record({
      size: fc.constantFrom(150, 400, 1024),
      maxSpeed: fc.constantFrom(5, 30, 200),
      subSteps: fc.constantFrom(1, 2, 5, 9),
    }),
    ship: fc.record({
      count: fc.constantFrom(2, 6, 24),
      radius: fc.constantFrom(3, 12),
      separation: fc.constantFrom("gap", "push"),
    }),
    asteroid: fc.record({
      vinylCount: fc.constantFrom(3, 40),
      radiusScale: fc.constantFrom(0, 1.6, 5),
      smallImpact: fc.constantFrom("vanish", "bounce"),
    }),
  }),
});

/** Plays wild orders from a scattered start, and returns each turn with the states around it. */
export function playBrawl({ seed, config }, turns = 8) {
  const random = seededRandom(seed, "brawl");
  const world = salvage.restore(scattered(config, random), { seed, config });
  return seeds(turns).map(() => {
    const before = world.snapshot();
    const orders = [0, 1].map((team) => ({
      ships: before.ships
        .filter((each) => each.team === team)
        .map(({ id }) => ({ id, ...wildCommand(random) })),
    }));
    const { events } = world.step(orders);
    return { before, orders, events, after: world.snapshot(), ledger: world.ledger() };
  });
}

export function wildCommand(random) {
  const manoeuvre = pick(random, [
    {},
    { thrust: between(random, -90, 90) },
    { turn: between(random, -9, 9) },
    { jettison: { material: pick(random, MATERIALS), mass: between(random, 0, 12) } },
  ]);
  return {
    ...manoeuvre,
    ...(random() < 0.2 && { shield: between(random, -1, 4) }),
    ...(random() < 0.4 && { laser: between(random, -50, 600) }),
  };
}

function scattered(config, random) {
  const { size, maxSpeed } = config.world;
  const { stations, ships } = salvage.create({ seed: 0, config }).snapshot();
  const motion = () => ({
    x: between(random, -size / 2, size / 2),
    y: between(random, -size / 2, size / 2),
    vx: between(random, -maxSpeed, maxSpeed),
    vy: between(random, -maxSpeed, maxSpeed),
  });
  return {
    turn: 1,
    stations: stations.map((station) => ({ ...station, vinyl: 20 })),
    ships: ships.map((docked) =>
      random() < 0.2
        ? docked
        : ship(docked.id, {
            team: docked.team,
            ...motion(),
            heading: between(random, -3, 3),
            fuel: between(random, 0, 30),
            cargo: between(random, 0, 30),
            shields: between(random, 0.1, 20),
          }),
    ),
    asteroids: seeds(config.asteroid.vinylCount).map((i) =>
      asteroid(ships.length + i, {
        ...motion(),
        material: pick(random, MATERIALS),
        mass: between(random, 3, 60),
      }),
    ),
  };
}
