import type { Carried } from "../../components/ecology/inventory.ts";
import { RESTING } from "../../components/motion.ts";
import type { Recipe } from "../../config/ecology/keys.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor } from "../../engine/processor.ts";
import type { Forage, Population } from "../../world/live.ts";

export const cooking = defineProcessor({
  name: "cooking",
  needs: ["vitality", "inventory", "cooking"],
  after: ["spoilage"],
  events: { cooking: ({ food }, agent) => `${agent} has cooked ${String(food)}` },
  rule:
    "A resting agent that carries the units of one of its recipes cooks them, in the recipe's ticks " +
    "of unbroken rest, into one unit with their energy × yield and their longest cooldown.",
  run(forage, populations, { log }) {
    const { inventory, motion, cookingRecipe, cookedTicks } = forage.agents;
    for (const population of populations) {
      const recipes = recipesOf(forage, population);
      for (let row = population.first; row < population.end; row++) {
        const carried = motion[row] === RESTING ? inventory[row] : [];
        if (!canCook(recipes[cookingRecipe[row]], carried)) {
          cookingRecipe[row] = recipes.findIndex((recipe) => canCook(recipe, carried));
          cookedTicks[row] = 0;
        }
        const recipe = recipes[cookingRecipe[row]];
        if (!recipe || ++cookedTicks[row] < recipe.ticks) continue;
        const food = population.blueprint.cooking.recipes[cookingRecipe[row]];
        inventory[row] = afterCooking(carried, recipe, food);
        cookingRecipe[row] = NONE;
        cookedTicks[row] = 0;
        log.note("cooking", population, row, { food });
      }
    }
  },
});

export function recipesOf({ config }: Forage, { blueprint }: Population): Recipe[] {
  return blueprint.cooking?.recipes.flatMap((name) => config.recipes?.[name] ?? []) ?? [];
}

export function canCook(recipe: Recipe | undefined, carried: readonly Carried[]): boolean {
  if (!recipe || carried.length === 0) return false;
  for (const food in recipe.from) {
    if (carried.filter((unit) => unit.food === food).length < recipe.from[food]) return false;
  }
  return true;
}

/** It uses the oldest units, and the dish is the newest. */
function afterCooking(carried: readonly Carried[], recipe: Recipe, food: string): Carried[] {
  const used = Object.entries(recipe.from).flatMap(([ingredient, units]) =>
    carried.filter((unit) => unit.food === ingredient).slice(0, units),
  );
  const dish = {
    food,
    energy: recipe.yield * used.reduce((sum, { energy }) => sum + energy, 0),
    ticksLeft: recipe.spoilTicks,
    cooldownTicks: Math.max(...used.map(({ cooldownTicks }) => cooldownTicks)),
    digestTicks: recipe.digestTicks,
  };
  return [...carried.filter((unit) => !used.includes(unit)), dish];
}
