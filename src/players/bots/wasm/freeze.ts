import { createHash } from "node:crypto";
import * as z from "zod";
import { InputError } from "../../../core/errors.ts";
import { readBytes } from "../../../files/disk.ts";
import type { Frozen } from "../../entrant.ts";
import { MAX_FROZEN_BYTES } from "../options.ts";
import { admit } from "./admit.ts";
import { ModuleError } from "./binary/bytes.ts";

export const wasmContentSchema = z.object({ base64: z.string() });

export function freezeWasm(file: string, shownAs: string): Omit<Frozen<unknown>, "name"> {
  const bytes = readBytes(file, MAX_FROZEN_BYTES);
  naming(shownAs, () => admit(bytes));
  const hash = createHash("sha256").update(bytes).digest("hex");
  return { kind: "wasm", hash, content: { base64: Buffer.from(bytes).toString("base64") } };
}

/** Puts the file's name before whatever is wrong with its module. */
export function naming<Result>(shownAs: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ModuleError ? new InputError(`${shownAs}: ${error.message}`) : error;
  }
}
