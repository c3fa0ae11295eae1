// Who eats and cooks what. Each name gets its own spelling.
import { mapValues, type Path } from "../../../../core/data.ts";
import { quote, respell, suggest } from "../../../../core/wording.ts";
import type { ForageBlueprint } from "../../components/index.ts";
import type { ForageConfig } from "../../config.ts";
import type { Refuse } from "../extension.ts";
import { noSuchBlueprint } from "../lineage.ts";
import type { Recipe } from "./keys.ts";

export function resolveDiets(config: ForageConfig, refuse: Refuse): ForageConfig {
  const recipes = mapValues(config.recipes ?? {}, (recipe, name) =>
    withIngredients(recipe, name, config, refuse),
  );
  for (const name of Object.keys(recipes)) {
    if (!ingredientsBehind(name, recipes).has(name)) continue;
    refuse(["recipes", name, "from"], `leads back to ${name}. A dish cannot be made from itself.`);
  }
  const blueprints = mapValues(config.blueprints, (blueprint, name) => {
    const within: Refuse = (path, reason) => refuse(["blueprints", name, ...path], reason);
    return withRecipes(withDiet(blueprint, config, within), Object.keys(recipes), within);
  });
  return { ...config, blueprints, recipes };
}

function withDiet(
  blueprint: ForageBlueprint,
  { blueprints }: ForageConfig,
  refuse: Refuse,
): ForageBlueprint {
  const { intelligence, hunting } = blueprint;
  if (!intelligence?.eats) return blueprint;
  const names = Object.keys(blueprints);
  const eats = intelligence.eats.map((written, index) => {
    const path = ["intelligence", "eats", index];
    const name = respell(written, names);
    if (name === undefined) refuse(path, noSuchBlueprint(written, names));
    else if (blueprints[name].vitality && !hunting)
      refuse(path, `is ${quote(name)}, an agent, which only a hunter can eat. Add hunting: {}.`);
    else if (!blueprints[name].vitality && !blueprints[name].harvestable)
      refuse(path, `is ${quote(name)}, which is neither a food nor an agent.`);
    return name ?? written;
  });
  return { ...blueprint, intelligence: { ...intelligence, eats } };
}

function withRecipes(blueprint: ForageBlueprint, known: string[], refuse: Refuse): ForageBlueprint {
  const { cooking, inventory } = blueprint;
  if (!cooking) return blueprint;
  if (!inventory && cooking.recipes.length > 0)
    refuse(["cooking"], "needs an inventory to hold the ingredients. Add inventory: {}.");
  const recipes = cooking.recipes.map((written, index) =>
    spelt(written, known, "recipe", ["cooking", "recipes", index], refuse),
  );
  return { ...blueprint, cooking: { recipes } };
}

function withIngredients(
  recipe: Recipe,
  name: string,
  { blueprints, recipes = {} }: ForageConfig,
  refuse: Refuse,
): Recipe {
  const path = ["recipes", name];
  if (respell(name, Object.keys(blueprints)) !== undefined)
    refuse(path, "has the name of a blueprint. Rename one of them.");
  if (Object.keys(recipe.from).length === 0)
    refuse([...path, "from"], "needs an ingredient, as in { bush: 3 }.");
  const foods = Object.keys(blueprints).filter((food) => blueprints[food].harvestable);
  const known = [...foods, ...Object.keys(recipes)];
  const from = Object.entries(recipe.from).map(([written, units]): [string, number] => [
    spelt(written, known, "food or recipe", [...path, "from", written], refuse),
    units,
  ]);
  return { ...recipe, from: Object.fromEntries(from) };
}

function spelt(written: string, known: string[], kind: string, path: Path, refuse: Refuse): string {
  const name = respell(written, known);
  if (name !== undefined) return name;
  refuse(path, `cannot be ${quote(written)}: there is no such ${kind}. ${suggest(written, known)}`);
  return written;
}

/** All that goes into a dish, through any number of other dishes. */
function ingredientsBehind(name: string, recipes: Record<string, Recipe>): Set<string> {
  const found = new Set(Object.keys(recipes[name].from));
  for (const each of found) {
    if (!Object.hasOwn(recipes, each)) continue;
    for (const ingredient of Object.keys(recipes[each].from)) found.add(ingredient);
  }
  return found;
}
