import { isRecord } from "../data.ts";
import { InputError } from "../errors.ts";
import { quote, suggest } from "../wording.ts";

/** Every key of some options, which the type checker holds complete. */
export type KeysOf<Options> = Record<keyof Options, true>;

/** For callers with no type checker, to whom a misspelt option would be silently lost. */
export function requireOptions<Options>(
  taker: string,
  options: Options,
  known: NoInfer<KeysOf<Options>>,
): void {
  if (!isRecord(options))
    throw new InputError(`${taker} takes an object of options, not ${quote(options)}.`);
  for (const key in options) {
    if (Object.hasOwn(known, key)) continue;
    throw new InputError(
      `${taker} has no option called "${key}". ${suggest(key, Object.keys(known))}`,
    );
  }
}
