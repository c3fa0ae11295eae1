import type { Game } from "../../core/game.ts";
import type { Entrant } from "../../players/entrant.ts";
import { isModel } from "../../players/kinds.ts";
import type { ModelOptions } from "../../players/llm/settings.ts";
import type { CommonFlags } from "../options.ts";
import { warn } from "../print.ts";

/** The rules and config of a match that these models have begun, where those are not the newest. */
export async function begunScenario(
  game: Game,
  entrants: readonly Entrant[],
  { seed, rules, preset, config: file, set }: CommonFlags,
  models: ModelOptions,
): Promise<{ game: Game; config: unknown } | undefined> {
  const isOpen = rules === undefined && game.rulesVersions.length > 1;
  if (!isOpen || seed === undefined || !entrants.some(isModel)) return;
  const { scenarioBegunUnder } = await import("../../players/llm/begun.ts");
  const begun = await scenarioBegunUnder(game, entrants, { seed, preset, file, set }, models);
  if (!begun) return;
  warn(
    `The kept answers began this match under rules ${begun.game.rulesVersion}, so it goes on under ` +
      `those. To start afresh, add --rules ${game.rulesVersion}.`,
  );
  return begun;
}
