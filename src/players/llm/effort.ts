// Which reasoning efforts a model has, and the nearest of them to the one that was asked for.

export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export type Effort = (typeof EFFORTS)[number];

/** The first pattern that fits a model's name lists what it lacks. Others say so when asked. */
const LACKING: [name: RegExp, efforts: Effort[]][] = [
  [/^o\d/, ["none", "minimal", "xhigh", "max"]],
  [/^gpt-5(-mini|-nano)?(-\d{4}-|$)/, ["none", "xhigh", "max"]],
  [/^gpt-5\.1(-\d{4}-|$)/, ["minimal", "xhigh", "max"]],
  [/^gpt-5\.[2-5]/, ["minimal", "max"]],
  [/^gpt-(5\.6|6-sol$|6-luna$|6\.1-terra$)/, ["minimal"]],
  [/^gpt-6/, ["none", "minimal"]],
  [/^claude-(opus|sonnet)-4-6/, ["minimal", "xhigh"]],
  [/^claude-(fable|(opus|sonnet)-5-5)/, ["none", "minimal"]],
  [/^gemini-2\.5-pro/, ["none"]],
  [/^gemini-3-pro/, ["none", "minimal", "medium", "xhigh", "max"]],
  [/^gemini-3\.\d+-pro/, ["none", "minimal", "xhigh", "max"]],
  [/^gemini-3/, ["none", "xhigh", "max"]],
];

export function knownEfforts(model: string): Effort[] {
  const lacking = LACKING.find(([name]) => name.test(model))?.[1] ?? [];
  return EFFORTS.filter((effort) => !lacking.includes(effort));
}

/** Of two that are as near, the less extreme: a little thinking is not rounded down to none. */
export function nearestEffort(wanted: Effort, offered: readonly Effort[]): Effort | undefined {
  const distance = (a: Effort, b: Effort): number =>
    Math.abs(EFFORTS.indexOf(a) - EFFORTS.indexOf(b));
  return offered
    .toSorted(
      (a, b) =>
        distance(a, wanted) - distance(b, wanted) || distance(a, "medium") - distance(b, "medium"),
    )
    .at(0);
}
