import { oncePer } from "../../../core/data.ts";
import { NONE } from "../ecs/column.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Forage, Population } from "../world/live.ts";

/** How many cells each tribe holds. It is counted once, and then kept up as cells change hands. */
const holdingsOf = oncePer(({ cells, tribes }: Forage) => {
  const held = tribes.map(() => 0);
  for (const owner of cells) if (owner !== NONE) held[owner]++;
  return held;
});

/** A cell goes to the only tribe that moves in it during a tick, and every cell held scores. */
export const territory = defineProcessor({
  name: "territory",
  needs: ["vitality", "motion"],
  after: ["movement"],
  run(forage, populations) {
    const { cells, tribes } = forage;
    if (tribes.length === 0) return;
    const held = holdingsOf(forage);
    const marks = new Map<number, number>();
    for (const population of populations) mark(forage, population, marks);
    for (const [cell, owner] of marks) {
      if (cells[cell] !== NONE) held[cells[cell]]--;
      if (owner !== NONE) held[owner]++;
      cells[cell] = owner;
    }
    tribes.forEach((tribe, index) => (tribe.score += held[index]));
  },
});

/** `marks` maps each marked cell to its next owner. */
function mark(forage: Forage, { tribe, first, end }: Population, marks: Map<number, number>): void {
  const { moved, x, y } = forage.agents;
  for (let row = first; row < end; row++) {
    if (!moved[row]) continue;
    const cell = forage.cellGrid.indexAt(x[row], y[row]);
    marks.set(cell, (marks.get(cell) ?? tribe) === tribe ? tribe : NONE);
  }
}
