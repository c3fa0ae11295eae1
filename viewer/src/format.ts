import { clamp, positiveAngle, toDegrees } from "../../src/core/determinism/math.ts";
import type { Point } from "../../src/core/shapes.ts";

const HUNDREDTHS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const TENTHS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** A figure with two decimals at most. */
export function amount(value: number): string {
  return HUNDREDTHS.format(Math.abs(value) < 0.005 ? 0 : value);
}

/** A figure to be read at a glance. */
export function brief(value: number): string {
  return (Math.abs(value) < 1000 ? TENTHS : WHOLE).format(Math.abs(value) < 0.05 ? 0 : value);
}

export function signed(change: number): string {
  const size = Math.abs(change) < 1000 ? amount(Math.abs(change)) : brief(Math.abs(change));
  return size === "0" ? size : `${change > 0 ? "+" : "−"}${size}`;
}

/** Only what is empty reads 0%, and only what is full 100%. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  return `${share > 0 && share < 1 ? clamp(whole, 1, 99) : whole}%`;
}

export function degrees(radians: number): string {
  return `${brief(toDegrees(positiveAngle(radians)))}°`;
}

export function place({ x, y }: Point): string {
  return `${x.toFixed(1)}, ${y.toFixed(1)}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${amount(ms)} ms` : `${brief(ms / 1000)} s`;
}

export function dollars(cost: number | null): string {
  return cost === null ? "price unknown" : `$${cost.toFixed(4)}`;
}

/** For an axis: 12K, not 12,000. */
export function compact(value: number): string {
  return COMPACT.format(value);
}
