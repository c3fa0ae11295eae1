// Closes and opens rows of the agents' table. It stays dense and in order, so that a loop needs no
// list of rows, a restore rebuilds the very same table, and memory follows the largest population.
import { blankRows, NONE } from "../ecs/column.ts";
import { columnOf, enlarged, firstAtLeast, numbersOf, rowsIn } from "../ecs/table.ts";
import { putInForce } from "./allocate.ts";
import { isShared, type Forage } from "./live.ts";

const GROWTH = 1.5;

/** `gone` ascends. */
export function closeRows(forage: Forage, gone: Int32Array): void {
  const { agents, agentPopulations, plan } = forage;
  const rows = rowsIn(agentPopulations);
  const goneBefore = (row: number): number => firstAtLeast(gone, row, 0, gone.length);
  for (const { name } of plan.layouts.agents) {
    const column = columnOf(agents, name);
    for (let i = 0; i < gone.length; i++) {
      column.copyWithin(gone[i] - i, gone[i] + 1, i + 1 < gone.length ? gone[i + 1] : rows);
    }
  }
  for (const population of agentPopulations) {
    population.first -= goneBefore(population.first);
    population.end -= goneBefore(population.end);
  }
  redirect(forage, (row) => {
    const before = goneBefore(row);
    return gone[before] === row ? NONE : row - before;
  });
}

/** Adds so many blank rows to the end of each population. */
export function openRows(forage: Forage, counts: readonly number[]): void {
  const { agentPopulations, plan } = forage;
  let added = 0;
  const moves = agentPopulations.map(({ first, end }, index) => {
    const move = { first, end, shift: added, count: counts[index] };
    added += move.count;
    return move;
  });
  makeRoom(forage, rowsIn(agentPopulations) + added);
  const fromTheLast = moves.toReversed();
  for (const { name, spec } of plan.layouts.agents) {
    const column = columnOf(forage.agents, name);
    for (const { first, end, shift, count } of fromTheLast) {
      if (shift > 0) column.copyWithin(first + shift, first, end);
      if (count > 0) blankRows(column, spec, end + shift, end + shift + count);
    }
  }
  moves.forEach(({ shift, count }, index) => {
    agentPopulations[index].first += shift;
    agentPopulations[index].end += shift + count;
  });
  redirect(forage, (row) => row + (moves.find(({ end }) => row < end)?.shift ?? 0));
}

function makeRoom(forage: Forage, rows: number): void {
  if (rows <= forage.agents.id.length) return;
  const { agents, plan, threads } = forage;
  const capacity = Math.ceil(rows * GROWTH);
  forage.agents = enlarged(agents, plan.layouts.agents, capacity, isShared(capacity, threads));
  putInForce(forage, forage.config);
}

/** Keeps every column that holds an agent's row pointing at the same agent. */
function redirect(forage: Forage, newRow: (row: number) => number): void {
  const tables = [
    ["agents", rowsIn(forage.agentPopulations)],
    ["resources", rowsIn(forage.resourcePopulations)],
  ] as const;
  for (const [table, rows] of tables) {
    for (const { name, spec } of forage.plan.layouts[table]) {
      if ("listOf" in spec || spec.holds !== "agent") continue;
      const column = numbersOf(forage[table], name);
      for (let row = 0; row < rows; row++) {
        if (column[row] !== NONE) column[row] = newRow(column[row]);
      }
    }
  }
}
