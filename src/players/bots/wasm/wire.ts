// What a session and its thread tell each other. The program runs only while the session waits.

/** One instruction costs 1 fuel. */
export const FUEL_PER_UNIT = 2_000_000;

export interface Launch {
  module: WebAssembly.Module;
  botSeed: number;
  /** How fast the program's clock follows its count. Without it, the clock is real. */
  fuelPerMs?: number;
}

/** Lets the program go on, until it next waits for input. */
export interface Resumption {
  /** Given with the first one of a match. */
  launch?: Launch;
  input: string;
  fuel: number;
  /** What Ergon has done for it meanwhile, which moves its clock on. */
  chargedFuel: number;
}

export type Ending =
  | { cause: "exit"; code: number }
  | { cause: "fuel" | "stack" }
  | { cause: "trap" | "memory"; trace: string };

export interface Pause {
  stdout: Uint8Array;
  stderr: Uint8Array;
  spentFuel: number;
  /** Missing while it waits for input. */
  ending?: Ending;
}
