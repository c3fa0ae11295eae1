import type { Individual } from "../../../core/contract.ts";
import { traitsOf } from "../config/ranges.ts";
import { NONE } from "../ecs/column.ts";
import { numbersOf } from "../ecs/table.ts";
import { traitColumn, type Forage } from "../world/live.ts";
import { agentsById } from "../world/rows.ts";

/** The living, by id. A value is null for an agent whose blueprint lacks it. */
export function* individuals(forage: Forage): Generator<Individual> {
  const { agents, plan } = forage;
  const { id, alive, x, y, energy, parent, generation, age, fat } = agents;
  const { rows, populations } = agentsById(forage);
  for (const [i, row] of rows.entries()) {
    if (!alive[row]) continue;
    const { name, tribe, blueprint } = populations[i];
    const { breeding, ageing } = blueprint;
    const individual: Individual = {
      id: id[row],
      species: name,
      ...(tribe !== NONE && { tribe }),
      parent: parent && parent[row] !== NONE ? parent[row] : null,
      generation: generation && breeding ? generation[row] : null,
      age: age && (breeding ?? ageing) ? age[row] : null,
      x: x[row],
      y: y[row],
      energy: energy[row],
      fat: fat && blueprint.fat ? fat[row] : null,
    };
    for (const key of plan.traits) {
      const column = traitColumn(key);
      individual[column] = key in traitsOf(blueprint) ? numbersOf(agents, column)[row] : null;
    }
    yield individual;
  }
}
