import { rowsIn } from "../../ecs/table.ts";
import { defineProcessor, type ForageWith, type Tick } from "../../engine/processor.ts";
import { MAX_ENTITIES } from "../../config/limits.ts";
import { countAlive, type Population } from "../../world/live.ts";

type World = ForageWith<"breeding">;
type Breeders = Population<"vitality" | "breeding">;

export const breeding = defineProcessor({
  name: "breeding",
  needs: ["vitality", "breeding"],
  after: ["regrowth"],
  spawns: true,
  tallies: ["birthsPaused"],
  events: { birth: ({ child }, agent) => `${agent} gives birth to agent ${String(child)}` },
  rule:
    "A mature agent with at least atEnergy, and past its breeding cooldown, pays childEnergy to a " +
    "child at its own place and in its tribe. The child has the next free id, and first acts in the " +
    "next tick.",
  run(forage, populations, tick) {
    const ready = populations.map((breeders) => readyIn(forage, breeders, tick.number));
    let waiting = ready.reduce((sum, rows) => sum + rows.length, 0);
    let room = roomFor(waiting, forage, tick);
    populations.forEach((breeders, i) => {
      for (const row of ready[i]) {
        // Taking each with the chance of places left over agents left favours nobody.
        if (room >= waiting || tick.random() * waiting < room) {
          giveBirth(forage, breeders, row, tick);
          room--;
        } else {
          breeders.tally.birthsPaused++;
        }
        waiting--;
      }
    });
  },
});

function readyIn({ agents }: World, { settings, first, end }: Breeders, now: number): number[] {
  const { age, alive, energy, generation, nextBirthTick } = agents;
  const { atEnergy, matureTicks } = settings.breeding;
  const rows: number[] = [];
  for (let row = first; row < end; row++) {
    if (energy[row] < atEnergy.at(row) || now < nextBirthTick[row] || !alive[row]) continue;
    if (generation[row] === 0 || age[row] >= matureTicks.at(row)) rows.push(row);
  }
  return rows;
}

/** How many of the births that are wanted the world has room for. */
function roomFor(
  wanted: number,
  { agents, agentPopulations, config }: World,
  { life }: Tick,
): number {
  const { maxAgents = MAX_ENTITIES } = config.world;
  const rows = rowsIn(agentPopulations) + life.newborns.length;
  if (rows + wanted <= maxAgents) return wanted;
  const living = countAlive(agents, agentPopulations) + life.newborns.length;
  return Math.min(wanted, maxAgents - living, MAX_ENTITIES - rows);
}

function giveBirth({ agents }: World, breeders: Breeders, row: number, tick: Tick): void {
  const { childEnergy, cooldownTicks } = breeders.settings.breeding;
  const energy = childEnergy.at(row);
  agents.energy[row] -= energy;
  agents.nextBirthTick[row] = tick.number + cooldownTicks.at(row);
  tick.ledger.post(breeders.account, "birth", -energy);
  const values = { energy, parent: agents.id[row], generation: agents.generation[row] + 1 };
  tick.log.note("birth", breeders, row, { child: tick.life.spawn(breeders, row, values) });
}
