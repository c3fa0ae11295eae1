import type { Statement } from "../../../src/core/ledger.ts";

/** While a match with hidden information goes on, a rival's books come with no causes at all. */
export function isHidden({ flows }: Statement, ledger: readonly Statement[]): boolean {
  return Object.keys(flows).length === 0 && causesIn(ledger).length > 0;
}

export function causesIn(ledger: readonly Statement[]): string[] {
  return [...new Set(ledger.flatMap(({ flows }) => Object.keys(flows)))];
}

/** By account, with NaN for one that is hidden. */
export function energiesIn(ledger: readonly Statement[]): number[] {
  return ledger.map((books) => (isHidden(books, ledger) ? NaN : books.closing));
}
