// A match that was begun under an earlier prompt or earlier rules goes on under them. The kept
// answer to its first turn is what tells.
import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { loadScenario, type ScenarioSources } from "../../files/scenario.ts";
import type { Entrant } from "../entrant.ts";
import { isModel } from "../kinds.ts";
import { AnswerCache, DEFAULT_CACHE, keyOf } from "./call/answer-cache.ts";
import type { FrozenModel } from "./model.ts";
import { FIRST_PROMPT, NEWEST_PROMPT, type PromptVersion } from "./prompt-versions.ts";
import { systemPrompt, turnPrompt, type Place, type Sight } from "./prompt.ts";
import type { ModelOptions } from "./settings.ts";

interface Scenario {
  game: Game;
  config: unknown;
}

/** The newest version of the prompt under which this player has answered this opening. */
export function promptBegunUnder(
  { hash, content }: Entrant<FrozenModel>,
  seat: Omit<Place, "version"> & { matchSeed: number },
  opening: Sight,
  { cache = DEFAULT_CACHE }: ModelOptions,
): PromptVersion | undefined {
  if (cache === false) return undefined;
  const answers = new AnswerCache(cache);
  const { rulesVersion, rulesVersions } = seat.game;
  const versions =
    rulesVersion === rulesVersions[0] ? [NEWEST_PROMPT, FIRST_PROMPT] : [NEWEST_PROMPT];
  return versions.find((version) => {
    const place = { ...seat, version };
    const system = systemPrompt(place, content.model.instructions);
    const prompt = turnPrompt(place, opening, {});
    const { matchSeed, player } = seat;
    return answers.get(keyOf({ player: hash, matchSeed, seat: player, system, prompt }));
  });
}

/**
 * The game under its first rules, if a model began this match in the first release, which had no
 * others. `sources` are what the match's config is made of.
 */
export async function scenarioBegunUnder(
  newest: Game,
  entrants: readonly Entrant[],
  { seed, ...sources }: ScenarioSources & { seed: number },
  options: ModelOptions,
): Promise<Scenario | undefined> {
  const promptsUnder = async (
    rules: number,
  ): Promise<Scenario & { prompts: (PromptVersion | undefined)[] }> => {
    const { game, config } = await loadScenario(newest, { ...sources, rules });
    const state = game.create({ seed, config, players: entrants.length }).snapshot();
    const prompts = entrants.map((entrant, player) => {
      if (!isModel(entrant)) return undefined;
      const seat = { game, config, player, matchSeed: seed };
      const opening = {
        turn: 0,
        state: game.view(state, player, config),
        events: [],
        rejected: [],
      };
      return promptBegunUnder(entrant as Entrant<FrozenModel>, seat, opening, options);
    });
    return { game, config, prompts };
  };
  try {
    const { prompts, ...first } = await promptsUnder(newest.rulesVersions[0]);
    if (!prompts.includes(FIRST_PROMPT)) return undefined;
    return (await promptsUnder(newest.rulesVersion)).prompts.some(Boolean) ? undefined : first;
  } catch (error) {
    // The first rules do not know this config, so no match of theirs had it.
    if (isInputError(error)) return undefined;
    throw error;
  }
}
