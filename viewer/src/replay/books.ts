// Sums on the ledger's statements, each list by account.
import type { Statement } from "../../../src/core/ledger.ts";

type Books = readonly Statement[];

/** What happened between two statements. */
export function booksBetween(earlier: Books, later: Books): Statement[] {
  return later.map(({ closing, flows }, account) => {
    const start = earlier[account] ?? later[account];
    return { opening: start.closing, closing, flows: combined(flows, start.flows, -1) };
  });
}

/** One statement for two spans, of which the second begins where the first ends. */
export function joinedBooks(first: Books, second: Books): Statement[] {
  return second.map(({ opening, closing, flows }, account) => ({
    opening: first[account]?.opening ?? opening,
    closing,
    flows: combined(flows, first[account]?.flows ?? {}, 1),
  }));
}

function combined(
  flows: Statement["flows"],
  other: Statement["flows"],
  sign: 1 | -1,
): Statement["flows"] {
  return Object.fromEntries(
    Object.entries(flows).map(([cause, total]) => [cause, total + sign * (other[cause] ?? 0)]),
  );
}
