// A person's changes to a running world join the scenario's own, as one more of its `changes`.
import type { Change, Slider } from "../../../core/contract.ts";
import { InputError } from "../../../core/errors.ts";
import type { ForageConfig } from "../config.ts";
import { changeableNumbers, type ChangeableNumber } from "./ecology/changeable.ts";
import type { Components } from "./extension.ts";
import type { Forage } from "../world/live.ts";

/** A setting's own limit is mostly a billion, so a slider goes up to this many times its first value. */
const REACH = 4;
const DEGREES_EACH_WAY = 40;
const FEWEST_STEPS = 100;

export function withChange({ tick }: Forage, scenario: ForageConfig, set: Change): unknown {
  if (!scenario.changes) throw new InputError("This version of forage takes no changes.");
  return { ...scenario, changes: [...scenario.changes, { tick: tick + 1, set }] };
}

export function sliders({ scenario, config }: Forage, components: Components): Slider[] {
  const first = new Map(
    changeableNumbers(scenario, components).map(({ key, value }) => [key, value]),
  );
  const used = scenario.populations.map(({ blueprint }) => `blueprints.${blueprint}.`);
  return changeableNumbers(config, components)
    .filter(
      ({ key }) => !key.startsWith("blueprints.") || used.some((start) => key.startsWith(start)),
    )
    .map((number) => sliderFor(number, first.get(number.key) ?? number.value));
}

function sliderFor({ key, value, min, max, whole }: ChangeableNumber, first: number): Slider {
  const isDegrees = /degrees$|temperature\.(mean|amplitude)$/i.test(key);
  const top = isDegrees ? first + DEGREES_EACH_WAY : REACH * Math.abs(first) || (whole ? 100 : 1);
  const bottom = isDegrees ? first - DEGREES_EACH_WAY : -top;
  const span = Math.min(max, top) - Math.max(min, bottom);
  const step = Math.max(whole ? 1 : 0, powerOfTenUpTo(span / FEWEST_STEPS));
  // The steps count from the low end, which must be a round number for them to be round too.
  const low = Math.max(min, bottom);
  const rounded = Number((Math.ceil(low / step) * step).toPrecision(10));
  return {
    key,
    value,
    min: Math.min(value, rounded),
    max: Math.max(value, Math.min(max, top)),
    step,
  };
}

function powerOfTenUpTo(value: number): number {
  return Number(value.toExponential().replace(/^[^e]*/, "1"));
}
