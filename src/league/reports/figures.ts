// Numbers as a reader sees them.
import type { Estimate } from "../statistics/intervals.ts";

export function signed(value: number): string {
  const whole = Number(value.toFixed(0)) + 0;
  return whole > 0 ? `+${whole}` : String(whole);
}

export function percent(share: number | undefined, decimals = 0): string {
  return share === undefined ? "-" : `${(100 * share).toFixed(decimals)}%`;
}

/** `toLocaleString` gives the same, but its first call takes as long as a hundred duels. */
export function grouped(value: number, decimals = 0): string {
  const text = (Number(value.toFixed(decimals)) + 0).toFixed(decimals);
  return text.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** Never 0 for a price that nobody knows, nor for a small one. */
export function dollars(cost: number | null): string {
  if (cost === null) return "unknown";
  const decimals = cost === 0 || cost >= 1 ? 2 : Math.max(4, 1 - Math.floor(Math.log10(cost)));
  return `$${cost.toFixed(decimals)}`;
}

export function seconds(ms: number): string {
  return `${grouped(ms / 1000, 1)} s`;
}

/** Enough decimals for three significant digits, and four at most. */
function decimalsFor(size: number): number {
  return size === 0 ? 0 : Math.min(4, Math.max(0, 2 - Math.floor(Math.log10(Math.abs(size)))));
}

/** `62% (55–69)` for a share, whose interval is lopsided, and `12.3 ± 0.4` for anything else. */
export function estimateText(estimate: Estimate | undefined, isShare: boolean): string {
  if (!estimate) return "-";
  const { mean, low, high } = estimate;
  const decimals = decimalsFor(Math.max(Math.abs(mean), (high ?? mean) - mean));
  const middle = isShare ? percent(mean) : grouped(mean, decimals);
  if (low === null || high === null) return middle;
  if (isShare) return `${middle} (${Math.round(100 * low)}–${Math.round(100 * high)})`;
  return `${middle} ± ${grouped(high - mean, decimals)}`;
}
