// The little of WebAssembly that Ergon uses. Node's types leave it to the DOM's.
declare namespace WebAssembly {
  interface Module {
    readonly [Symbol.toStringTag]?: string;
  }
  interface Memory {
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }
  interface Global<Value> {
    value: Value;
  }
  const Module: new (bytes: Uint8Array) => Module;
  const Memory: new (limits: { initial: number; maximum: number }) => Memory;
  const Instance: new (module: Module, imports: object) => { exports: Record<string, unknown> };
}
