// The protocol's `simulate`. It is given only what the bot itself may see.
import type { Counted } from "../../../core/contract.ts";
import { isList } from "../../../core/data.ts";
import { messageOf } from "../../../core/errors.ts";
import { plainOrders } from "../../../match/plain-orders.ts";
import { MAX_SIMULATED_BYTES, MEGABYTE } from "../options.ts";
import type { SimulateRequest } from "../process/reply.ts";

export type Simulate = (state: Counted, orders: unknown[]) => unknown;

export interface Simulated {
  /** For the bot, without its newline. */
  line: string;
  error?: string;
}

const SHAPE =
  '"orders" must be a list of alternatives, each a list with one entry per player, as in [[{…},{…}],[{…},{…}]].';
const TOO_LARGE = `its answer would pass the limit of ${MAX_SIMULATED_BYTES / MEGABYTE} MB. Ask for fewer alternatives at a time.`;

export function answerSimulate(
  model: Simulate,
  { id, state, orders }: SimulateRequest,
  turnState: unknown,
): Simulated {
  if (!isList(orders) || !orders.every(isList)) return refusal(id, SHAPE);
  const results: string[] = [];
  let bytes = 0;
  try {
    for (const alternative of orders) {
      const result = JSON.stringify(
        model((state ?? turnState) as Counted, alternative.map(plainOrders)),
      );
      if ((bytes += result.length) > MAX_SIMULATED_BYTES) return refusal(id, TOO_LARGE);
      results.push(result);
    }
  } catch (error) {
    return refusal(id, messageOf(error));
  }
  return { line: `{"type":"simulated","id":${JSON.stringify(id)},"results":[${results.join()}]}` };
}

export function refusal(id: SimulateRequest["id"], error: string): Simulated {
  return { line: JSON.stringify({ type: "simulated", id, results: [], error }), error };
}
