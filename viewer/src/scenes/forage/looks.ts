// Chooses a shape for each species and each food: by its name if that tells, or else by its part in the food chain.
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import { BEAR, CAT, DEER, RABBIT, SHEEP, SQUIRREL, WOLF, type Animal } from "./animal-art.ts";

const NAMED: readonly [RegExp, Animal][] = [
  [/rabbit|hare|bunny/i, RABBIT],
  [/deer|elk|moose|gazelle|antelope|caribou|stag/i, DEER],
  [/sheep|lamb|goat|cow|bison/i, SHEEP],
  [/squirrel|mouse|mice|vole|hamster/i, SQUIRREL],
  [/wolf|wolves|fox|dog|coyote|hyena/i, WOLF],
  [/bear/i, BEAR],
  [/^cats?$|lynx|lion|tiger|cheetah|leopard/i, CAT],
];
const PEOPLE = /human|people|person|villager/i;
const GRAZERS = [RABBIT, DEER, SHEEP, SQUIRREL];
const HUNTERS = [WOLF, BEAR, CAT];

export const GRASSES = /grass|clover|herb|hay|pasture|weed|reed/i;
export const GRASS_COLOR = 0x7fe06a;
export const FOOD_COLORS = [0xff7ad9, 0xffa23e, 0x8fb8ff, 0xfff06a, 0xff5d5d];

/** A species with no entry is drawn as people are. */
export function animalsOf(
  species: readonly string[],
  { blueprints }: ForageConfig,
): Map<string, Animal> {
  const animals = new Map<string, Animal>();
  for (const name of species) {
    const named = NAMED.find(([pattern]) => pattern.test(name));
    if (named) animals.set(name, named[1]);
  }
  const prey = species.flatMap((name) => blueprints[name].intelligence?.eats ?? []);
  for (const name of species) {
    const { hunting, breeding, fleeing, cooking } = blueprints[name];
    const isWild = (hunting ?? breeding ?? fleeing) !== undefined || prey.includes(name);
    if (animals.has(name) || !isWild || cooking || PEOPLE.test(name)) continue;
    const shapes = hunting ? HUNTERS : GRAZERS;
    const taken = [...animals.values()];
    animals.set(
      name,
      shapes.find((shape) => !taken.includes(shape)) ?? shapes[animals.size % shapes.length],
    );
  }
  return animals;
}
