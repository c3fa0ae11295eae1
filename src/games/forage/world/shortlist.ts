// How a kernel hands some of its rows to a loop that must take them in order, on one thread.
import { oncePer } from "../../../core/data.ts";
import { newNumbers, NONE } from "../ecs/column.ts";
import { blockOf, blocksIn } from "../ecs/hot-loop.ts";
import type { Run } from "../ecs/table.ts";
import { isShared, type Forage } from "./live.ts";

const roomIn = oncePer<Forage, { rows: Int32Array }>(() => ({ rows: new Int32Array(0) }));

/** Room for a processor to list every agent. Each block lists its rows from its own first row on. */
export function shortlistOf(forage: Forage): Int32Array {
  const room = roomIn(forage);
  const capacity = forage.agents.id.length;
  if (room.rows.length < capacity)
    room.rows = newNumbers(Int32Array, capacity, isShared(capacity, forage.threads));
  return room.rows;
}

/** Marks where a block's list ends. */
export function endList(shortlist: Int32Array, block: Run, listEnd: number): void {
  if (listEnd < block.end) shortlist[listEnd] = NONE;
}

/** Joins the lists of a population's blocks into one, from its first row on, and gives its end. */
export function joinLists(shortlist: Int32Array, population: Run): number {
  let listEnd = population.first;
  for (let block = 0; block < blocksIn(population); block++) {
    const { first, end } = blockOf(population, block);
    for (let at = first; at < end && shortlist[at] !== NONE; at++)
      shortlist[listEnd++] = shortlist[at];
  }
  return listEnd;
}
