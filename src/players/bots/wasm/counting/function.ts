// Rewrites one function so that it counts its own work.
import { list, signed, unsigned, Writer, type Bytes } from "../binary/bytes.ts";
import { NO_RESULT, OP, type Body } from "../binary/instructions.ts";
import { TYPE } from "../binary/module.ts";
import { countOf, fuelByRun, stackSlots } from "./costs.ts";
import { nanRepair } from "./nan.ts";

/** The indices of the globals that counting adds. */
export interface Gauges {
  /** What is left. Below 0 the module traps. */
  fuel: number;
  /** The slots left on the stack, with the same rule. */
  stack: number;
  /** 1 if the last request for more memory was refused. */
  starved: number;
}

export interface Frame {
  params: number;
  /** The type of a block that gives the function's results. */
  resultType: Bytes;
}

/** How to turn the size on top of the stack into fuel: 8 bytes, or half a table entry, for 1. */
const BULK = new Map<number, [shift: number, bits: number]>([
  [OP.memoryInit, [OP.i64ShrU, 3]],
  [OP.memoryCopy, [OP.i64ShrU, 3]],
  [OP.memoryFill, [OP.i64ShrU, 3]],
  [OP.memoryGrow, [OP.i64Shl, 13]],
  [OP.tableInit, [OP.i64Shl, 1]],
  [OP.tableCopy, [OP.i64Shl, 1]],
  [OP.tableGrow, [OP.i64Shl, 1]],
  [OP.tableFill, [OP.i64Shl, 1]],
]);
/** An engine does each of them in a call to its runtime. */
const FUEL_PER_BULK_CALL = 32;

const ADDED_LOCALS = [TYPE.i64, TYPE.i32, TYPE.f32, TYPE.f64, TYPE.v128];
const MINUS_ONE = [OP.i32Const, 0x7f];

const on = (op: number, index: number): number[] => [op, ...unsigned(index)];

/**
 * The fuel lives in a local, and so in a register. It is written to its global around each call,
 * and checked wherever work could go on without bound: on entry, in loops and in bulk operations.
 */
export function countedFunction(body: Body, frame: Frame, gauges: Gauges): Uint8Array {
  const first = frame.params + countOf(body.locals);
  const [fuel, size, f32, f64, v128] = ADDED_LOCALS.map((_, i) => first + i);
  const pieces = snippets(gauges, fuel, size);
  const makesCalls = body.code.some(({ op }) => isCall(op));
  // A function that calls none is the last on the stack, and any one frame fits in the margin.
  const slots = makesCalls ? stackSlots(body, frame.params) : 0;
  const leave = [...pieces.store, ...pieces.release(slots)];
  const runs = fuelByRun(body);

  const out = new Writer().add(localsOf(body), pieces.load, pieces.reserve(slots));
  out.add([OP.block], frame.resultType);
  body.code.forEach(({ op, bytes }, at) => {
    const cost = runs.get(at);
    if (cost) out.add(pieces.charge(cost));
    if (at === 0 || body.code[at - 1].op === OP.loop) out.add(pieces.check);
    const rate = BULK.get(op);
    if (rate) out.add(pieces.chargeBySize(rate), pieces.charge(FUEL_PER_BULK_CALL), pieces.check);
    if (op === OP.return) out.add(leave);
    if (isCall(op)) out.add(pieces.store, bytes, pieces.load);
    else out.add(bytes, nanRepair(body.code, at, { f32, f64, v128 }) ?? []);
    if (op === OP.memoryGrow) out.add(pieces.noteRefusal);
  });
  return out.add(leave, [OP.end]).bytes();
}

function isCall(op: number): boolean {
  return op === OP.call || op === OP.callIndirect;
}

function localsOf({ locals }: Body): Bytes {
  const all = [...locals, ...ADDED_LOCALS.map((type) => ({ count: 1, type }))];
  return list(all.map(({ count, type }) => [...unsigned(count), type]));
}

interface Snippets {
  load: number[];
  store: number[];
  check: number[];
  noteRefusal: number[];
  charge: (fuel: number) => number[];
  chargeBySize: (rate: [shift: number, bits: number]) => number[];
  reserve: (slots: number) => number[];
  release: (slots: number) => number[];
}

function snippets(gauges: Gauges, fuel: number, size: number): Snippets {
  const [getFuel, setFuel] = [on(OP.localGet, fuel), on(OP.localSet, fuel)];
  const [keepSize, getSize] = [on(OP.localTee, size), on(OP.localGet, size)];
  const [getStack, setStack] = [on(OP.globalGet, gauges.stack), on(OP.globalSet, gauges.stack)];
  const store = [...getFuel, ...on(OP.globalSet, gauges.fuel)];
  const thenTrap = [OP.if, NO_RESULT, ...store, OP.unreachable, OP.end];
  const move = (op: number, slots: number): number[] =>
    slots === 0 ? [] : [...getStack, OP.i32Const, ...signed(slots), op, ...setStack];
  const checkStack = [...getStack, OP.i32Const, 0, OP.i32LtS, ...thenTrap];
  return {
    load: [...on(OP.globalGet, gauges.fuel), ...setFuel],
    store,
    check: [...getFuel, OP.i64Const, 0, OP.i64LtS, ...thenTrap],
    noteRefusal: [
      ...keepSize,
      ...getSize,
      ...MINUS_ONE,
      OP.i32Eq,
      ...on(OP.globalSet, gauges.starved),
    ],
    charge: (cost) => [...getFuel, OP.i64Const, ...signed(cost), OP.i64Sub, ...setFuel],
    chargeBySize: ([shift, bits]) => [
      ...[...keepSize, ...getFuel, ...getSize, OP.i64ExtendI32U],
      ...[OP.i64Const, bits, shift, OP.i64Sub, ...setFuel],
    ],
    reserve: (slots) => (slots === 0 ? [] : [...move(OP.i32Sub, slots), ...checkStack]),
    release: (slots) => move(OP.i32Add, slots),
  };
}
