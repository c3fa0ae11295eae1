import { pick } from "../../../../core/determinism/random.ts";
import { SURVIVAL } from "../../components/intelligence.ts";
import { NONE } from "../../ecs/column.ts";
import { runOf } from "../../ecs/table.ts";
import { defineProcessor, type ForageWith, type Tick } from "../../engine/processor.ts";
import { eat, hasRoomToEat } from "../../world/energy.ts";
import type { Population } from "../../world/live.ts";
import { squaredDistance } from "../../world/trips.ts";

type World = ForageWith<"hunting">;
type Hunters = Population<"vitality" | "hunting">;

interface Hunter {
  row: number;
  population: Hunters;
}

interface Kill {
  prey: number;
  victims: Population;
  pack: Hunter[];
  striker: Hunter;
}

/** Every strike is settled before anyone dies or eats, so that order favours nobody. */
export const hunting = defineProcessor({
  name: "hunting",
  needs: ["vitality", "intelligence", "hunting"],
  after: ["fattening"],
  causes: ["prey", "eaten"],
  deaths: ["eaten"],
  events: {
    kill: ({ prey, x, y }, agent) => `${agent} kills agent ${String(prey)} at (${x}, ${y})`,
  },
  rule:
    "Hungry hunters strike at their prey if it is within reach, they are past their cooldown, and " +
    "they are at least its minHunters. Each kills with its chance. They split the prey's energy and " +
    "fat equally, × efficiency, and then wait handlingTicks. The order harvest may name prey.",
  run(forage, populations, tick) {
    const packs = packsByPrey(forage, populations, tick.number);
    const kills = [...packs].flatMap(([prey, pack]) => strike(forage, prey, pack, tick) ?? []);
    const carcasses = kills.map((kill) => slay(forage, kill, tick));
    kills.forEach(({ pack }, i) => feed(forage, pack, carcasses[i], tick));
  },
});

function packsByPrey(
  { agents }: World,
  populations: readonly Hunters[],
  now: number,
): Map<number, Hunter[]> {
  const { alive, commanded, mode, nextHarvestTick, prey } = agents;
  const packs = new Map<number, Hunter[]>();
  for (const population of populations) {
    for (let row = population.first; row < population.end; row++) {
      if (prey[row] === NONE || !alive[prey[row]] || now < nextHarvestTick[row]) continue;
      if (!alive[row] || (mode[row] !== SURVIVAL && !commanded[row])) continue;
      if (!hasInReach(agents, population, row) || !hasRoomToEat(agents, population, row)) continue;
      const pack = packs.get(prey[row]) ?? [];
      pack.push({ row, population });
      packs.set(prey[row], pack);
    }
  }
  return packs;
}

export function hasInReach(agents: World["agents"], { settings }: Hunters, row: number): boolean {
  const reach = settings.hunting.reach.at(row);
  return squaredDistance(agents, row, agents, agents.prey[row]) <= reach * reach;
}

function strike(forage: World, prey: number, pack: Hunter[], { random }: Tick): Kill | undefined {
  const victims = runOf(forage.agentPopulations, prey);
  if (!victims || pack.length < (victims.settings.defence?.minHunters.at(prey) ?? 1))
    return undefined;
  const hits = pack.filter(
    ({ row, population }) => random() < population.settings.hunting.chance.at(row),
  );
  return hits.length === 0 ? undefined : { prey, victims, pack, striker: pick(random, hits) };
}

/** Gives the energy in the carcass. */
function slay({ agents }: World, kill: Kill, { ledger, life, log }: Tick): number {
  const { prey, victims, pack, striker } = kill;
  const details = {
    x: agents.x[prey],
    y: agents.y[prey],
    prey: agents.id[prey],
    hunters: pack.length,
  };
  log.note("kill", striker.population, striker.row, details);
  const fat = agents.fat?.[prey] ?? 0;
  const energy = life.die(victims, prey, "eaten");
  ledger.post(victims.account, "eaten", -energy);
  return energy + fat;
}

function feed({ agents }: World, pack: Hunter[], carcass: number, { ledger, number }: Tick): void {
  for (const { row, population } of pack) {
    if (!agents.alive[row]) continue;
    const { efficiency, handlingTicks, digestTicks } = population.settings.hunting;
    const share = (carcass * efficiency.at(row)) / pack.length;
    ledger.post(
      population.account,
      "prey",
      eat(agents, population, row, share, digestTicks.at(row)),
    );
    agents.nextHarvestTick[row] = number + handlingTicks.at(row);
    agents.prey[row] = NONE;
  }
}
