/** Never 0 for a price that nobody knows, nor for a small one. */
export function dollars(cost: number | null): string {
  if (cost === null) return "unknown";
  const decimals = cost === 0 || cost >= 1 ? 2 : Math.max(4, 1 - Math.floor(Math.log10(cost)));
  return `$${cost.toFixed(decimals)}`;
}

export function thousands(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
