// Decodes a function's code: WebAssembly 2.0, and nothing that came later.
import { Reader } from "./bytes.ts";
import { readValueType, unsupported, type Module, type Signature } from "./module.ts";

/** An instruction with a prefix is numbered as the prefix times this, plus its own number. */
const PREFIXED = 0x1000;
const MISC = 0xfc * PREFIXED;
export const SIMD = 0xfd * PREFIXED;

export const OP = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  select: 0x1b,
  typedSelect: 0x1c,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eq: 0x46,
  i32LtS: 0x48,
  i64LtS: 0x53,
  f32Ne: 0x5c,
  f64Ne: 0x62,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i64Sub: 0x7d,
  i64Shl: 0x86,
  i64ShrU: 0x88,
  i64ExtendI32U: 0xad,
  memoryInit: MISC + 8,
  memoryCopy: MISC + 10,
  memoryFill: MISC + 11,
  tableInit: MISC + 12,
  tableCopy: MISC + 14,
  tableGrow: MISC + 15,
  tableFill: MISC + 17,
} as const;

export const NO_RESULT = 0x40;

export interface Instruction {
  op: number;
  bytes: Uint8Array;
  /** What it takes from the stack and leaves there. A block's are those of all that it holds. */
  pops: number;
  pushes: number;
}

type Immediates = (reader: Reader) => unknown;
type Row = [first: number, last: number, pops: number, pushes: number, skip?: Immediates];

const index: Immediates = (reader) => reader.number();
const twoIndices: Immediates = (reader) => [reader.number(), reader.number()];
const lane: Immediates = (reader) => reader.byte();
const bytes =
  (length: number): Immediates =>
  (reader) =>
    reader.take(length);
const address: Immediates = (reader) => {
  if (reader.number() >= 0x40) throw unsupported("several memories");
  return reader.number();
};
const addressAndLane: Immediates = (reader) => [address(reader), lane(reader)];

/**
 * Every instruction whose effect is fixed. Vector arithmetic is listed as taking one operand,
 * which can only make the stack seem taller than it is.
 */
// prettier-ignore
const ROWS: Row[] = [
  [0x00, 0x01, 0, 0],                          // unreachable, nop
  [0x05, 0x05, 0, 0], [0x0b, 0x0b, 0, 0],      // else, end
  [0x0c, 0x0c, 0, 0, index], [0x0d, 0x0d, 1, 0, index],
  [0x0e, 0x0e, 1, 0, (reader) => [reader.list(index), index(reader)]],
  [0x0f, 0x0f, 0, 0], [0x1a, 0x1a, 1, 0],      // return, drop
  [0x1b, 0x1b, 3, 1], [0x1c, 0x1c, 3, 1, (reader) => reader.list(readValueType)],
  [0x20, 0x20, 0, 1, index], [0x21, 0x21, 1, 0, index], [0x22, 0x22, 1, 1, index], // locals
  [0x23, 0x23, 0, 1, index], [0x24, 0x24, 1, 0, index],                            // globals
  [0x25, 0x25, 1, 1, index], [0x26, 0x26, 2, 0, index],                            // tables
  [0x28, 0x35, 1, 1, address], [0x36, 0x3e, 2, 0, address],                        // loads, stores
  [0x3f, 0x3f, 0, 1, index], [0x40, 0x40, 1, 1, index],                            // memory's size
  [0x41, 0x42, 0, 1, index], [0x43, 0x43, 0, 1, bytes(4)], [0x44, 0x44, 0, 1, bytes(8)],
  [0x45, 0x45, 1, 1], [0x46, 0x4f, 2, 1], [0x50, 0x50, 1, 1], [0x51, 0x66, 2, 1],  // comparisons
  [0x67, 0x69, 1, 1], [0x6a, 0x78, 2, 1], [0x79, 0x7b, 1, 1], [0x7c, 0x8a, 2, 1],  // integers
  [0x8b, 0x91, 1, 1], [0x92, 0x98, 2, 1], [0x99, 0x9f, 1, 1], [0xa0, 0xa6, 2, 1],  // floats
  [0xa7, 0xc4, 1, 1], [MISC, MISC + 7, 1, 1],                                      // conversions
  [0xd0, 0xd0, 0, 1, readValueType], [0xd1, 0xd1, 1, 1], [0xd2, 0xd2, 0, 1, index], // references
  [MISC + 8, MISC + 8, 3, 0, twoIndices], [MISC + 9, MISC + 9, 0, 0, index],       // bulk memory
  [MISC + 10, MISC + 10, 3, 0, twoIndices], [MISC + 11, MISC + 11, 3, 0, index],
  [MISC + 12, MISC + 12, 3, 0, twoIndices], [MISC + 13, MISC + 13, 0, 0, index],   // bulk tables
  [MISC + 14, MISC + 14, 3, 0, twoIndices], [MISC + 15, MISC + 15, 2, 1, index],
  [MISC + 16, MISC + 16, 0, 1, index], [MISC + 17, MISC + 17, 3, 0, index],
  [SIMD, SIMD + 0x0a, 1, 1, address], [SIMD + 0x0b, SIMD + 0x0b, 2, 0, address],   // vectors
  [SIMD + 0x0c, SIMD + 0x0c, 0, 1, bytes(16)], [SIMD + 0x0d, SIMD + 0x0d, 2, 1, bytes(16)],
  [SIMD + 0x0e, SIMD + 0x14, 1, 1], [SIMD + 0x15, SIMD + 0x22, 1, 1, lane],
  [SIMD + 0x23, SIMD + 0x53, 1, 1], [SIMD + 0x54, SIMD + 0x5b, 1, 1, addressAndLane],
  [SIMD + 0x5c, SIMD + 0x5d, 1, 1, address], [SIMD + 0x5e, SIMD + 0xff, 1, 1],
];

// prettier-ignore
const LATER_FEATURES: [first: number, last: number, feature: string][] = [
  [0x06, 0x0a, "exceptions"], [0x18, 0x19, "exceptions"], [0x1f, 0x1f, "exceptions"],
  [0x12, 0x13, "tail calls"], [0x14, 0x15, "typed references"], [0xd3, 0xd6, "typed references"],
  [0xfb, 0xfb, "garbage collection"], [0xfe, 0xfe, "threads (atomic instructions)"],
  [SIMD + 0x100, SIMD + 0x113, "relaxed SIMD"],
];

const FIXED = new Map(
  ROWS.flatMap((row) => Array.from({ length: row[1] - row[0] + 1 }, (_, i) => [row[0] + i, row])),
);

export interface Body {
  /** Runs of locals of one type. */
  locals: { count: number; type: number }[];
  code: Instruction[];
}

export function readBody(body: Uint8Array, module: Module): Body {
  const reader = new Reader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: readValueType(reader) }));
  const code: Instruction[] = [];
  while (!reader.isDone) {
    const start = reader.offset;
    const op = readOp(reader);
    const [pops, pushes] = readEffect(op, reader, module);
    code.push({ op, pops, pushes, bytes: body.subarray(start, reader.offset) });
  }
  return { locals, code };
}

function readOp(reader: Reader): number {
  const first = reader.byte();
  const base = first * PREFIXED;
  return base === MISC || base === SIMD ? base + Math.min(reader.number(), PREFIXED - 1) : first;
}

function readEffect(op: number, reader: Reader, module: Module): [pops: number, pushes: number] {
  const row = FIXED.get(op);
  if (row) {
    row[4]?.(reader);
    return [row[2], row[3]];
  }
  const { params, results } = readSignatureOf(op, reader, module) ?? NO_SIGNATURE;
  return [params.length + (op === OP.if || op === OP.callIndirect ? 1 : 0), results.length];
}

const NO_SIGNATURE: Signature = { params: [], results: [] };

/** An index out of range gives nothing. It is for the engine's validation to name. */
function readSignatureOf(
  op: number,
  reader: Reader,
  { types, functions }: Module,
): Signature | undefined {
  if (op === OP.call) return types[functions[reader.number()]];
  if (op === OP.callIndirect) return types[[reader.number(), reader.number()][0]];
  if (op !== OP.block && op !== OP.loop && op !== OP.if) {
    const feature = LATER_FEATURES.find(([first, last]) => op >= first && op <= last)?.[2];
    throw unsupported(feature ?? `the unknown instruction 0x${op.toString(16)}`);
  }
  const first = reader.peek();
  if (first < NO_RESULT || first >= 0x80) return types[reader.number()];
  return first === NO_RESULT
    ? void reader.byte()
    : { params: [], results: [readValueType(reader)] };
}
