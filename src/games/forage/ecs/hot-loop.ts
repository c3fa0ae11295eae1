// What the loops over every agent need in order to be quick.
import { oncePer } from "../../../core/data.ts";
import type { Run } from "./table.ts";

/** The most rows that a hot loop takes at a time, so that its lists of rows stay in the cache. */
export const BLOCK_ROWS = 4096;

export function blocksIn({ first, end }: Run): number {
  return Math.ceil((end - first) / BLOCK_ROWS);
}

export function blockOf<Rows extends Run>(rows: Rows, block: number): Rows {
  if (rows.end - rows.first <= BLOCK_ROWS) return rows;
  const first = rows.first + block * BLOCK_ROWS;
  return { ...rows, first, end: Math.min(first + BLOCK_ROWS, rows.end) };
}

export function eachBlock<Rows extends Run>(rows: Rows, play: (block: Rows) => void): void {
  for (let block = 0; block < blocksIn(rows); block++) play(blockOf(rows, block));
}

/**
 * A function of a world, written as a closure over it. In a process that plays just one world, as
 * a simulation does, V8 then compiles the columns into the loop and does not check them at each row.
 */
export function hotLoop<World extends object, Args extends unknown[], Result>(
  over: (world: World) => (...args: Args) => Result,
): (world: World, ...args: Args) => Result {
  const loopOver = oncePer(over);
  return (world, ...args) => loopOver(world)(...args);
}
