import * as z from "zod";
import { sin, TAU } from "../../../../core/determinism/math.ts";
import type { ForageConfig } from "../../config.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { feelsCold } from "../body/cold.ts";

export const seasons = defineProcessor({
  name: "seasons",
  needs: [],
  after: ["changes"],
  when: (config) =>
    config.climate?.temperature.amplitude !== 0 ||
    config.climate.growsAboveDegrees !== null ||
    feelsCold(config),
  globals: { temperature: z.number().default(0) },
  rule:
    "The temperature in tick t is mean + amplitude × sin(2π t / periodTicks). Regrowth stands still " +
    "while it is at or below growsAboveDegrees.",
  setUp({ globals, config }) {
    globals.temperature = temperatureAt(config, 0);
  },
  run({ globals, config }, _, tick) {
    globals.temperature = temperatureAt(config, tick.number);
  },
});

/** How far through its year a tick is, from 0 up to 1. */
export function seasonAt({ climate }: ForageConfig, tick: number): number {
  const { periodTicks = 1 } = climate?.temperature ?? {};
  return (tick % periodTicks) / periodTicks;
}

function temperatureAt(config: ForageConfig, tick: number): number {
  const { mean = 0, amplitude = 0 } = config.climate?.temperature ?? {};
  return mean + amplitude * sin(TAU * seasonAt(config, tick));
}
