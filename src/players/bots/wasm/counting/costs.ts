// What a function costs: in fuel for each straight run of its code, and in room on the stack.
import { OP, type Body, type Instruction } from "../binary/instructions.ts";

/** They only mark places, and become no machine code. */
const FREE = new Set<number>([OP.nop, OP.block, OP.loop, OP.else, OP.end]);
/** What follows one of these may be reached by a jump, or not be reached at all. */
const LAST_OF_A_RUN = new Set<number>([
  ...[OP.unreachable, OP.loop, OP.if, OP.else, OP.end],
  ...[OP.br, OP.brIf, OP.brTable, OP.return],
]);
const OPENS_A_BLOCK = new Set<number>([OP.block, OP.loop, OP.if]);

/** A return address and saved registers. */
const SLOTS_PER_CALL = 16;
/** A call clears the locals, and may have to save them all. */
const LOCALS_PER_FUEL = 4;

/** By the index of its first instruction, the fuel for each run. An instruction costs 1. */
export function fuelByRun({ code, locals }: Body): Map<number, number> {
  const runs = new Map([[0, Math.floor(countOf(locals) / LOCALS_PER_FUEL)]]);
  let start = 0;
  code.forEach(({ op }, at) => {
    if (!FREE.has(op)) runs.set(start, (runs.get(start) ?? 0) + 1);
    if (LAST_OF_A_RUN.has(op)) start = at + 1;
  });
  return runs;
}

/** An engine's own limit depends on how it compiled the code, so calls are held to this count. */
export function stackSlots({ code, locals }: Body, params: number): number {
  return SLOTS_PER_CALL + params + countOf(locals) + tallestStack(code);
}

export function countOf(locals: Body["locals"]): number {
  return locals.reduce((sum, { count }) => sum + count, 0);
}

function tallestStack(code: readonly Instruction[]): number {
  const blocks: { entered: number; left: number }[] = [];
  let [height, tallest] = [0, 0];
  for (const { op, pops, pushes } of code) {
    if (OPENS_A_BLOCK.has(op)) blocks.push({ entered: height, left: height - pops + pushes });
    else if (op === OP.else) height = blocks.at(-1)?.entered ?? 0;
    else if (op === OP.end) height = blocks.pop()?.left ?? 0;
    else height += pushes - pops;
    // Code that cannot be reached may take what is not there.
    height = Math.max(0, height);
    tallest = Math.max(tallest, height);
  }
  return tallest;
}
