// Reads as much of a module as counting needs, and refuses the features that it cannot count.
import { joined, ModuleError, Reader, sized, unsigned, Writer, type Bytes } from "./bytes.ts";

export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  dataCount: 12,
  code: 10,
  data: 11,
} as const;

export const TYPE = {
  i32: 0x7f,
  i64: 0x7e,
  f32: 0x7d,
  f64: 0x7c,
  v128: 0x7b,
  funcref: 0x70,
  externref: 0x6f,
} as const;
export const KIND = { function: 0, table: 1, memory: 2, global: 3 } as const;
export const FUNCTION_TYPE = 0x60;

const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const COMPONENT_LAYER = 1;
const TAG_SECTION = 13;
const LIMITS = { hasMax: 1, isShared: 2, is64Bit: 4 };
const VALUE_TYPES = new Set<number>(Object.values(TYPE));
const SECTION_ORDER: readonly number[] = Object.values(SECTION).slice(1);

export interface Signature {
  params: number[];
  results: number[];
}

export interface Limits {
  min: number;
  max: number;
}

export interface Module {
  /** By id, without the custom ones. */
  sections: Map<number, Uint8Array>;
  /** The custom section that names functions in a stack trace. */
  names?: Uint8Array;
  types: Signature[];
  imports: { from: string; name: string; type: number }[];
  /** The type of each function, with the imported ones first. */
  functions: number[];
  tables: (Limits & { type: number })[];
  memories: Limits[];
  globals: number;
  exports: { name: string; kind: number; index: number }[];
  start?: number;
  bodies: Uint8Array[];
}

export function unsupported(feature: string): ModuleError {
  return new ModuleError(
    `it uses ${feature}, which Ergon cannot count or repeat exactly. Build it without that.`,
  );
}

export function readModule(bytes: Uint8Array): Module {
  const { sections, names } = readSections(bytes);
  const open = (id: number): Reader => new Reader(sections.get(id) ?? Uint8Array.of(0));
  const imports = open(SECTION.import).list(readImport);
  const memories = open(SECTION.memory).list(readLimits);
  if (memories.length > 1) throw unsupported("several memories");
  return {
    sections,
    names,
    types: open(SECTION.type).list(readSignature),
    imports,
    functions: [
      ...imports.map(({ type }) => type),
      ...open(SECTION.function).list((r) => r.number()),
    ],
    tables: open(SECTION.table).list((r) => ({ type: readValueType(r), ...readLimits(r) })),
    memories,
    globals: open(SECTION.global).number(),
    exports: open(SECTION.export).list((r) => ({
      name: r.name(),
      kind: r.byte(),
      index: r.number(),
    })),
    start: sections.has(SECTION.start) ? open(SECTION.start).number() : undefined,
    bodies: open(SECTION.code).list((r) => r.sized()),
  };
}

export function writeModule({ sections, names }: Pick<Module, "sections" | "names">): Uint8Array {
  const writer = new Writer().add(PREAMBLE);
  for (const id of SECTION_ORDER) {
    const content = sections.get(id);
    if (content) writer.add([id], sized(content));
  }
  return (names ? writer.add([SECTION.custom], sized(names)) : writer).bytes();
}

/** A section that is a list, with more items at its end. The earlier ones keep their indices. */
export function appended(section: Uint8Array | undefined, items: readonly Bytes[]): Uint8Array {
  const reader = new Reader(section ?? Uint8Array.of(0));
  const count = reader.number() + items.length;
  return joined([unsigned(count), reader.bytes.subarray(reader.offset), ...items]);
}

export function readValueType(reader: Reader): number {
  const type = reader.byte();
  if (!VALUE_TYPES.has(type)) throw unsupported("garbage-collected or typed references");
  return type;
}

function readSections(bytes: Uint8Array): Pick<Module, "sections" | "names"> {
  if (PREAMBLE.some((byte, i) => bytes[i] !== byte)) throw notAModule(bytes);
  const found: Pick<Module, "sections" | "names"> = { sections: new Map() };
  for (const reader = new Reader(bytes, PREAMBLE.length); !reader.isDone;) {
    const [id, content] = [reader.byte(), reader.sized()];
    if (id === TAG_SECTION) throw unsupported("exceptions");
    if (SECTION_ORDER.includes(id)) found.sections.set(id, content);
    else if (id !== SECTION.custom) throw unsupported(`a section of the unknown kind ${id}`);
    else if (new Reader(content).name() === "name") found.names = content;
  }
  return found;
}

function notAModule(bytes: Uint8Array): ModuleError {
  const hasMagic = PREAMBLE.slice(0, 4).every((byte, i) => bytes[i] === byte);
  return new ModuleError(
    hasMagic && bytes[6] === COMPONENT_LAYER
      ? "it is a component, and Ergon plays modules. Build it for wasm32-wasip1."
      : "it is not a WebAssembly module.",
  );
}

function readSignature(reader: Reader): Signature {
  if (reader.byte() !== FUNCTION_TYPE) throw unsupported("garbage-collected types");
  return { params: reader.list(readValueType), results: reader.list(readValueType) };
}

function readImport(reader: Reader): Module["imports"][number] {
  const [from, name, kind] = [reader.name(), reader.name(), reader.byte()];
  if (kind === KIND.function) return { from, name, type: reader.number() };
  if (kind === KIND.memory) readLimits(reader);
  throw new ModuleError(`it imports ${from}.${name}, and a bot may import only WASI's functions.`);
}

function readLimits(reader: Reader): Limits {
  const flags = reader.byte();
  if (flags & LIMITS.isShared) throw unsupported("threads (shared memory)");
  if (flags & LIMITS.is64Bit) throw unsupported("64-bit memory");
  if (flags > LIMITS.hasMax) throw unsupported("limits of an unknown kind");
  return { min: reader.number(), max: flags === LIMITS.hasMax ? reader.number() : Infinity };
}
