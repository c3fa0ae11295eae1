import { readFileSync } from "node:fs";
import { salvage, type Overrides } from "ergon-arena";
import type { SalvageConfig, SalvageOrders, SalvageState } from "ergon-arena/salvage";
import { bestWithin, report, reportMatchRate, timeMs } from "../measure.ts";

interface Turn {
  config: Overrides<SalvageConfig>;
  before: SalvageState;
  orders: SalvageOrders[];
}

const busyTurns = readFileSync(
  new URL("../../src/games/salvage/fixtures/mechmania-turns.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Turn & { tags: string[] })
  .filter(({ tags }) => tags.includes("busy"));

function nanosPerBody(turns: readonly Turn[]): number {
  const bodies = turns.reduce(
    (sum, { before }) => sum + before.ships.length + before.asteroids.length,
    0,
  );
  return (1e6 * bestWithin(2000, () => playMs(turns))) / bodies;
}

function playMs(turns: readonly Turn[]): number {
  const worlds = turns.map(({ before, config }) => salvage.restore(before, { seed: 1, config }));
  return timeMs(() => worlds.map((world, i) => world.step(turns[i].orders)));
}

/**
 * Several recorded turns as one world of the same density. Each is shifted by its own amount, and
 * its ships keep their orders. Docked ships stay in their stations.
 */
function joined(turns: readonly Turn[]): Turn {
  const { world, ship } = salvage.resolveConfig();
  const stretch = Math.sqrt(turns.length);
  const size = world.size * stretch;
  const count = ship.count * turns.length;
  const stations = [0, 1].map((team) => {
    return { team, x: (team - 0.5) * (size / 2), y: (team - 0.5) * (size / 2), vinyl: 100 };
  });
  const before: SalvageState = { turn: 100, stations, ships: [], asteroids: [] };
  const orders = stations.map(() => ({ ships: [] as NonNullable<SalvageOrders["ships"]> }));
  turns.forEach((turn, index) => {
    const idOf = (id: number): number => id * turns.length + index;
    const shifted = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
      x: ((x * stretch + size * (1 + 0.754877 * index)) % size) - size / 2,
      y: ((y * stretch + size * (1 + 0.56984 * index)) % size) - size / 2,
    });
    for (const body of turn.before.ships) {
      const { x, y } = body.docked ? stations[body.x < 0 ? 0 : 1] : shifted(body);
      before.ships.push({ ...body, x, y, id: idOf(body.id) });
    }
    for (const body of turn.before.asteroids) {
      before.asteroids.push({ ...body, ...shifted(body), id: idOf(body.id) });
    }
    turn.orders.forEach(({ ships = [] }, team) => {
      orders[team].ships.push(...ships.map((order) => ({ ...order, id: idOf(order.id) })));
    });
  });
  before.ships.sort((a, b) => a.id - b.id);
  return {
    config: { ...turns[0].config, world: { size }, ship: { ...turns[0].config.ship, count } },
    before,
    orders,
  };
}

function inWorldsOf(times: number): Turn[] {
  return Array.from({ length: busyTurns.length / times }, (_, i) =>
    joined(busyTurns.slice(i * times, (i + 1) * times)),
  );
}

const micros = (1000 * bestWithin(3000, () => playMs(busyTurns))) / busyTurns.length;
report("a recorded busy turn", micros, "µs");

const usual = nanosPerBody(busyTurns);
report("the same, for each ship or asteroid", usual, "ns");
for (const times of [10, 100]) {
  const ratio = nanosPerBody(inWorldsOf(times)) / usual;
  report(`cost per body with ${times} times the bodies, as densely spread`, ratio, "×", {
    atMost: 2,
  });
}

await reportMatchRate(salvage, ["gatherer", "idle"], 200);
await reportMatchRate(salvage, ["raider", "gatherer"], 200);
