// What is charted of a forage world.
import { oncePer } from "../../../../src/core/data.ts";
import type { Frame } from "../../../../src/core/world.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { INK } from "../../palette.ts";
import { SCORE, type Measure } from "../scene.ts";
import type { Roster } from "./roster.ts";

export function measuresOf(first: Frame, roster: Roster): Measure[] {
  const { agents, resources, temperature } = first.scene as ForageScene;
  const foods = [...new Set(resources.blueprint)];
  const measure = (
    title: string,
    read: (scene: ForageScene) => number[],
    more?: Partial<Measure>,
  ): Measure => ({
    title,
    read: oncePer((frame: Frame) => read(frame.scene as ForageScene)),
    ...more,
  });

  /** By account, over the living for whom there is a value. */
  function totals(
    scene: ForageScene,
    valueOf: (row: number) => number | null,
  ): { sum: number; count: number }[] {
    const accounts = first.ledger.map(() => ({ sum: 0, count: 0 }));
    scene.agents.alive.forEach((alive, row) => {
      const [value, account] = [
        alive ? valueOf(row) : null,
        accounts[roster.accountOf(scene, row)],
      ];
      if (value === null || !account) return;
      account.sum += value;
      account.count += 1;
    });
    return accounts;
  }

  const traits = Object.keys(agents.traits ?? {}).map((key) =>
    measure(
      titleOf(key),
      (scene) =>
        totals(scene, (row) => scene.agents.traits?.[key][row] ?? null).map(
          ({ sum, count }) => sum / count,
        ),
      { fitsRange: true },
    ),
  );
  const stock = measure("Food", (scene) => foods.map((food) => unitsOf(scene, food)), {
    lines: foods.map((food) => ({
      name: roster.kinds[food].name,
      color: roster.kinds[food].foodColor,
    })),
  });
  const warmth = measure("Temperature", (scene) => [scene.temperature ?? NaN], {
    lines: [{ name: "degrees", color: INK }],
    fitsRange: true,
  });
  return [
    measure("Population", (scene) => totals(scene, () => 1).map(({ count }) => count)),
    ...traits,
    SCORE,
    stock,
    ...(temperature === undefined ? [] : [warmth]),
  ];
}

/** "motion.walkSpeed" is "Mean walk speed (motion)". */
function titleOf(key: string): string {
  const [component, ...rest] = key.split(".");
  return `Mean ${rest.join(" ").replace(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`)} (${component})`;
}

function unitsOf({ resources }: ForageScene, food: number): number {
  return resources.amount.reduce(
    (sum, units, row) => sum + (resources.blueprint[row] === food ? units : 0),
    0,
  );
}
