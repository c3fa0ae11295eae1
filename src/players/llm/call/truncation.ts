// Some servers drop the start of a prompt that outgrows their context, and say so only by their
// count of its tokens.
import type { Tokens } from "../../../replay/model-record.ts";

/** A smaller count is a stub's. */
const SMALLEST_REAL_COUNT = 256;
/** Words, groups of digits and runs of signs: tokenizers split these further, but seldom join them. */
const PIECE = /[^\s\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|[^\s\p{L}\p{N}]+/gu;
const MOST_CHARACTERS_PER_TOKEN = 4;
const FAR_FEWER = 2 / 3;
/** A count that is also the size of a context needs to be only a little short. */
const A_LITTLE_FEWER = 0.98;
const CONTEXT_SLACK_TOKENS = 8;

/** The fewest tokens that the text could take, if the server counted clearly fewer than that. */
export function shortfallOf(text: string, { input, cached }: Tokens): number | undefined {
  // A few gateways leave the cached tokens out of the input.
  const counted = cached > input ? input + cached : input;
  if (counted < SMALLEST_REAL_COUNT) return undefined;
  const pieces = text.match(PIECE)?.length ?? 0;
  const fewest = Math.min(pieces, Math.floor(text.length / MOST_CHARACTERS_PER_TOKEN));
  const isContextSize =
    Math.abs(counted - 2 ** Math.round(Math.log2(counted))) <= CONTEXT_SLACK_TOKENS;
  return counted < fewest * (isContextSize ? A_LITTLE_FEWER : FAR_FEWER) ? fewest : undefined;
}
