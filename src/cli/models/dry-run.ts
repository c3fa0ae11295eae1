import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { dollars, grouped } from "../../league/reports/figures.ts";
import type { Entrant } from "../../players/entrant.ts";
import { TYPICAL_OUTPUT_TOKENS } from "../../players/llm/call/reply.ts";
import { preview, type ModelPreview } from "../../players/llm/preview.ts";
import { say, sayJson, table } from "../print.ts";

export const ESTIMATE_CAVEAT =
  `Nobody was called. This takes an answer to be ${TYPICAL_OUTPUT_TOKENS} tokens at most, with no retries and no\n` +
  "discount for cached input. A model that reasons at length can cost many times as much.";

export function dryRun(
  game: Game,
  entrants: readonly Entrant[],
  match: { seed: number; config: unknown; json?: boolean },
): void {
  const models = preview(game, entrants, match);
  if (models.length === 0) {
    throw new InputError(
      "--dry-run shows what language models would be asked, and none is playing. Add one, such as llm:openai/<model>.",
    );
  }
  if (match.json) sayJson({ game: game.name, seed: match.seed, dryRun: true, models });
  else
    say([...describePrompts(models), describeEstimate(models), `Seed: ${match.seed}`].join("\n\n"));
}

function describePrompts(models: readonly ModelPreview[]): string[] {
  return models.flatMap((model) => {
    const twin = models.find(({ system }) => system === model.system) ?? model;
    return [
      `===== ${model.name}: the system prompt =====`,
      twin === model ? model.system : `(the same as that of ${twin.name})`,
      `===== ${model.name}: the first turn =====`,
      model.prompt,
    ];
  });
}

function describeEstimate(models: readonly ModelPreview[]): string {
  const [{ calls, unfinished }] = models;
  const rows = models.map(({ name, tokens, cost }) => [
    name,
    grouped(calls),
    grouped(tokens.input),
    grouped(tokens.output),
    dollars(cost),
  ]);
  return [
    `===== Estimate for ${unfinished ? `the first ${calls} turns of ` : ""}one match =====`,
    table([["Model", "Calls", "Input tokens", "Output tokens", "Cost"], ...rows]),
    ESTIMATE_CAVEAT,
  ].join("\n\n");
}
