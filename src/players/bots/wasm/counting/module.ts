// Makes a module safe to run: it caps its memory and, unless it is timed, makes it count its work.
import { joined, list, ModuleError, signed, sized, unsigned, type Bytes } from "../binary/bytes.ts";
import { OP, readBody } from "../binary/instructions.ts";
import {
  appended,
  FUNCTION_TYPE,
  KIND,
  SECTION,
  TYPE,
  writeModule,
  type Limits,
  type Module,
} from "../binary/module.ts";
import { EXPORTED } from "../exports.ts";
import { countedFunction, type Gauges } from "./function.ts";

/** About 40,000 calls of a small function. */
const STACK_SLOTS = 1_000_000;
const PAGES_PER_MEGABYTE = 16;
const MOST_PAGES = 65_536;
const MOST_TABLE_ENTRIES = 1_000_000;
const MUTABLE = 1;

export interface Terms {
  memoryMb: number;
  counted: boolean;
}

/** The module must be valid, and so cannot name the globals and locals that are added to it. */
export function instrument(module: Module, { memoryMb, counted }: Terms): Uint8Array {
  const sections = new Map(module.sections);
  const append = (id: number, items: Bytes[]): unknown =>
    sections.set(id, appended(sections.get(id), items));
  const gauges = { fuel: module.globals, stack: module.globals + 1, starved: module.globals + 2 };
  append(SECTION.global, [
    [TYPE.i64, MUTABLE, OP.i64Const, 0, OP.end],
    [TYPE.i32, MUTABLE, OP.i32Const, ...signed(STACK_SLOTS), OP.end],
    [TYPE.i32, MUTABLE, OP.i32Const, 0, OP.end],
  ]);
  append(SECTION.export, exportsFor(module, gauges));
  // It would run as the module is set up, before there is any fuel.
  sections.delete(SECTION.start);
  sections.set(SECTION.memory, cappedMemory(module, memoryMb));
  sections.set(SECTION.table, cappedTables(module));
  if (counted) {
    append(
      SECTION.type,
      module.types.map(({ results }) => resultsOnly(results)),
    );
    sections.set(SECTION.code, countedCode(module, gauges));
  }
  return writeModule({ sections, names: module.names });
}

function countedCode(module: Module, gauges: Gauges): Uint8Array {
  const { bodies, functions, imports, types } = module;
  return list(
    bodies.map((body, i) => {
      const type = functions[imports.length + i];
      const frame = { params: types[type].params.length, resultType: signed(types.length + type) };
      return sized(countedFunction(readBody(body, module), frame, gauges));
    }),
  );
}

function resultsOnly(results: readonly number[]): Bytes {
  return [FUNCTION_TYPE, 0, ...unsigned(results.length), ...results];
}

function exportsFor({ start }: Module, gauges: Gauges): Bytes[] {
  const entry = (name: string, kind: number, index: number): Bytes =>
    joined([sized(new TextEncoder().encode(name)), [kind], unsigned(index)]);
  return [
    entry(EXPORTED.memory, KIND.memory, 0),
    entry(EXPORTED.fuel, KIND.global, gauges.fuel),
    entry(EXPORTED.stack, KIND.global, gauges.stack),
    entry(EXPORTED.starved, KIND.global, gauges.starved),
    ...(start === undefined ? [] : [entry(EXPORTED.start, KIND.function, start)]),
  ];
}

function cappedMemory(
  { memories: [memory = { min: 0, max: 0 }] }: Module,
  memoryMb: number,
): Uint8Array {
  const pages = Math.min(MOST_PAGES, memoryMb * PAGES_PER_MEGABYTE);
  if (memory.min <= pages) return list([capped(memory, pages)]);
  const needed = Math.ceil(memory.min / PAGES_PER_MEGABYTE);
  throw new ModuleError(
    `it starts with ${needed} MB of memory, and may have ${memoryMb} (--memory-mb).`,
  );
}

function cappedTables({ tables }: Module): Uint8Array {
  const entries = Math.floor(MOST_TABLE_ENTRIES / tables.length);
  if (tables.some(({ min }) => min > entries))
    throw new ModuleError(
      `its tables may hold ${MOST_TABLE_ENTRIES} entries in all, in equal shares.`,
    );
  return list(tables.map((table) => [table.type, ...capped(table, entries)]));
}

function capped({ min, max }: Limits, cap: number): number[] {
  return [1, ...unsigned(min), ...unsigned(Math.min(max, cap))];
}
