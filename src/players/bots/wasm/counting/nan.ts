// The bits of a computed NaN differ between processors, and between an engine's two compilers.
// They are the only thing in WebAssembly 2.0 that does, so each is replaced by one fixed NaN.
import { unsigned, type Bytes } from "../binary/bytes.ts";
import { NO_RESULT, OP, SIMD, type Instruction } from "../binary/instructions.ts";

type Shape = "f32" | "f64" | "f32x4" | "f64x2";
type Range = [first: number, last: number];

const NAN_32 = [0x00, 0x00, 0xc0, 0x7f];
const NAN_64 = [0, 0, 0, 0, 0, 0, 0xf8, 0x7f];
const VECTOR = { prefix: 0xfd, constant: 0x0c, f32x4Eq: 0x41, f64x2Eq: 0x47, bitselect: 0x52 };

/** Rounding, roots, the four operations, min, max and changes of width. Not abs, neg or copysign. */
// prettier-ignore
const ARITHMETIC: Record<Shape, Range[]> = {
  f32: [[0x8d, 0x97], [0xb6, 0xb6]],
  f64: [[0x9b, 0xa5], [0xbb, 0xbb]],
  f32x4: vector([[0x5e, 0x5e], [0x67, 0x6a], [0xe3, 0xe9]]),
  f64x2: vector([[0x5f, 0x5f], [0x74, 0x75], [0x7a, 0x7a], [0x94, 0x94], [0xef, 0xf5]]),
};
const COMPARISONS: Range[] = [[0x5b, 0x66]];
/** Constants, variables, loads and scalar numbers: no branch, and each operand is known. */
const STRAIGHT: Range[] = [
  [0x20, 0x20],
  [0x23, 0x23],
  [0x28, 0x35],
  [0x41, 0xc4],
];

const SHAPES = new Map(
  (Object.keys(ARITHMETIC) as Shape[]).flatMap((shape) =>
    ARITHMETIC[shape].flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, i) => [first + i, shape] as const),
    ),
  ),
);
const FARTHEST_LOOK = 32;

export interface Scratch {
  f32: number;
  f64: number;
  v128: number;
}

/** What to put after the instruction at `at`, if the bits of a NaN from it could be seen. */
export function nanRepair(
  code: readonly Instruction[],
  at: number,
  scratch: Scratch,
): Bytes | undefined {
  const shape = SHAPES.get(code[at].op);
  if (shape === "f32x4") return vectorRepair(scratch.v128, VECTOR.f32x4Eq, NAN_32);
  if (shape === "f64x2") return vectorRepair(scratch.v128, VECTOR.f64x2Eq, NAN_64);
  if (shape === undefined || goesIntoArithmetic(code, at)) return undefined;
  return shape === "f32"
    ? scalarRepair(scratch.f32, OP.f32Ne, [OP.f32Const, ...NAN_32])
    : scalarRepair(scratch.f64, OP.f64Ne, [OP.f64Const, ...NAN_64]);
}

/** Arithmetic and comparisons treat all NaNs alike, so only a formula's last step needs repair. */
function goesIntoArithmetic(code: readonly Instruction[], at: number): boolean {
  let above = 0;
  for (const { op, pops, pushes } of code.slice(at + 1, at + FARTHEST_LOOK)) {
    if (!isIn(STRAIGHT, op)) return false;
    if (pops > above) return SHAPES.has(op) || isIn(COMPARISONS, op);
    above += pushes - pops;
  }
  return false;
}

/** A branch that is never taken costs less than a select, on which the result would wait. */
function scalarRepair(local: number, notEqual: number, nan: number[]): Bytes {
  const x = unsigned(local);
  const isNan = [OP.localTee, ...x, OP.localGet, ...x, notEqual];
  return [...isNan, OP.if, NO_RESULT, ...nan, OP.localSet, ...x, OP.end, OP.localGet, ...x];
}

function vectorRepair(local: number, equal: number, nan: number[]): Bytes {
  const x = unsigned(local);
  const nans = Array.from({ length: 16 }, (_, i) => nan[i % nan.length]);
  const isNumber = [OP.localGet, ...x, OP.localGet, ...x, VECTOR.prefix, equal];
  return [
    OP.localTee,
    ...x,
    VECTOR.prefix,
    VECTOR.constant,
    ...nans,
    ...isNumber,
    VECTOR.prefix,
    VECTOR.bitselect,
  ];
}

function vector(ranges: Range[]): Range[] {
  return ranges.map(([first, last]) => [SIMD + first, SIMD + last]);
}

function isIn(ranges: readonly Range[], op: number): boolean {
  return ranges.some(([first, last]) => op >= first && op <= last);
}
