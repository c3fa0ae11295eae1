// What runs beside a script in a V8 context. It loads in every match, so it leaves out SHA-256.
import { randomFrom, type streamKey } from "../../../core/determinism/random.ts";
import { enter, type CallHost, type Guest } from "./guest.ts";

export function enterNatively(host: CallHost, seat: string, keyOf: typeof streamKey): Guest {
  return enter(host, seat, (seed, stream) => randomFrom(keyOf(seed, stream)));
}
