// Whether some bytes are a program that Ergon can play.
import { messageOf } from "../../../core/errors.ts";
import { ModuleError } from "./binary/bytes.ts";
import { readBody } from "./binary/instructions.ts";
import { KIND, readModule, unsupported, type Module } from "./binary/module.ts";
import { ENTRY } from "./exports.ts";
import { WASI_FUNCTIONS, WASI_MODULE } from "./wasi/names.ts";

/** Features are looked for first, since an engine that lacks one would only call it invalid. */
export function admit(bytes: Uint8Array): Module {
  const module = readModule(bytes);
  for (const body of module.bodies) readBody(body, module);
  module.imports.forEach(requireWasi);
  compile(bytes);
  const entry = module.exports.find(({ name, kind }) => name === ENTRY && kind === KIND.function);
  if (entry && module.types[module.functions[entry.index]].params.length === 0) return module;
  throw new ModuleError(
    `it exports no function ${ENTRY}, so it is a library and not a program. Build it with a main function, for wasm32-wasip1.`,
  );
}

export function compile(bytes: Uint8Array): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (error) {
    throw new ModuleError(
      `it is not valid: ${messageOf(error).replace("WebAssembly.Module(): ", "")}`,
    );
  }
}

function requireWasi({ from, name }: Module["imports"][number]): void {
  if (from === WASI_MODULE && WASI_FUNCTIONS.includes(name)) return;
  if (/thread/.test(name)) throw unsupported("threads");
  throw new ModuleError(
    `it imports ${from}.${name}, and a bot may import only WASI's functions. Build it for wasm32-wasip1 (in Go, GOOS=wasip1).`,
  );
}
