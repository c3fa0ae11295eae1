import * as z from "zod";
import type { ForageConfig } from "../../config.ts";
import { FAIR } from "../../config/ecology/keys.ts";
import { defineProcessor } from "../../engine/processor.ts";

interface Kind {
  name: string;
  share: number;
  meanTicks: number;
  /** How often a spell of it must begin, by the tick, for it to hold its share. */
  onsets: number;
}

type Chances = [name: string, chance: number][];

export const weather = defineProcessor({
  name: "weather",
  needs: [],
  after: ["seasons"],
  when: (config) => kindsIn(config).length > 0,
  globals: { weather: z.string().default(FAIR) },
  rule:
    "The weather is the same everywhere. Each kind holds for about its share of the time, in spells " +
    "of meanTicks on average. In it an attempt to harvest succeeds with harvestChance; a failed one " +
    "takes no unit and starts no cooldown.",
  setUp({ globals, config }, _, random) {
    const shares: Chances = kindsIn(config).map(({ name, share }) => [name, share]);
    globals.weather = drawn(shares, random()) ?? FAIR;
  },
  run({ globals, config }, _, { random }) {
    const kinds = kindsIn(config);
    const present = kinds.find(({ name }) => name === globals.weather);
    globals.weather = drawn(turnsFrom(present, kinds), random()) ?? present?.name ?? FAIR;
  },
});

function kindsIn({ climate }: ForageConfig): Kind[] {
  return Object.entries(climate?.weather ?? {}).map(([name, { share, meanTicks }]) => {
    return { name, share, meanTicks, onsets: share / meanTicks };
  });
}

/**
 * The chance in one tick of turning to each other weather. Spells are parted by fair ticks as far
 * as there are any. As many spells turn from one kind to another as back, which keeps every share.
 */
function turnsFrom(present: Kind | undefined, kinds: readonly Kind[]): Chances {
  const fair = kinds.reduce((rest, { share }) => Math.max(0, rest - share), 1);
  const onsets = kinds.reduce((sum, kind) => sum + kind.onsets, 0);
  if (!present) return kinds.map((kind) => [kind.name, kind.onsets / Math.max(fair, onsets)]);
  const clears = fair >= onsets ? 1 : fair / onsets;
  const toOthers = kinds
    .filter((kind) => kind !== present && kind.onsets > 0)
    .map(({ name, onsets: own }): Chances[number] => {
      const weight = own / (onsets - Math.min(own, present.onsets));
      return [name, ((1 - clears) * weight) / present.meanTicks];
    });
  return [[FAIR, clears / present.meanTicks], ...toOthers];
}

function drawn(chances: Chances, draw: number): string | undefined {
  let left = draw;
  return chances.find(([, chance]) => (left -= chance) < 0)?.[0];
}
