// What a league would take of its models. It plays nothing, writes nothing and needs no key.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../core/game.ts";
import { DATABASE_FILE } from "../files/league-folder.ts";
import type { Entrant } from "../players/entrant.ts";
import { preview, type ModelPreview } from "../players/llm/preview.ts";
import { freezePlayers } from "../players/load.ts";
import { addSpending, NOTHING_SPENT } from "../replay/model-record.ts";
import type { Skipped } from "./entries/field.ts";
import { planFor, type League } from "./league.ts";
import { entrantBehind, seriesOf, type Plan, type Series } from "./plan.ts";
import { sum } from "./statistics/pairs.ts";
import { Store } from "./store/store.ts";
import type { Summary } from "./summary.ts";

/** Any would do. A fixed one gives the same estimate each time. */
const REHEARSAL_SEED = 1;

export interface UsageEstimate {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** In US dollars, or null when a price is unknown. */
  cost: number | null;
}

export interface LeagueEstimate {
  dryRun: true;
  /** Those that the folder lacks, if there is one. A league that stops early plays fewer. */
  matches: number;
  /** Of all the models together. */
  estimate: UsageEstimate;
  models: (UsageEstimate & { name: string; matches: number })[];
  /** A rehearsed match was still going on, so the estimate covers only its first turns. */
  unfinished: boolean;
  /** With `skipBroken`: those that cannot be read. Nothing is built or started, so a run may skip more. */
  skipped?: Skipped[];
}

export async function estimateLeague<OwnPlan extends Plan, OwnSummary extends Summary>(
  league: League<OwnPlan, OwnSummary>,
): Promise<LeagueEstimate> {
  const { game, options } = league;
  const frozen = await freezePlayers(game, options.players, options);
  const file = options.out && join(options.out, DATABASE_FILE);
  const store = new Store(file && existsSync(file) ? file : undefined);
  try {
    league.checkEntrants?.(frozen);
    const { plan, entrants } = planFor(league, frozen, store);
    const rehearse = rehearser(game, entrants);
    return sumOfEstimates(
      seriesOf(plan).map((series) => estimateOf(rehearse(series), matchesLeft(series, store))),
    );
  } finally {
    store.close();
  }
}

export function sumOfEstimates(parts: readonly LeagueEstimate[]): LeagueEstimate {
  const shares = parts.flatMap(({ models }) => models);
  const models = [...new Set(shares.map(({ name }) => name))].map((name) => {
    const own = shares.filter((share) => share.name === name);
    return { name, matches: sum(own.map(({ matches }) => matches)), ...totalOf(own) };
  });
  return {
    dryRun: true,
    matches: sum(parts.map(({ matches }) => matches)),
    estimate: totalOf(models),
    models,
    unfinished: parts.some(({ unfinished }) => unfinished),
  };
}

function estimateOf(previews: ModelPreview[], matches: number): LeagueEstimate {
  const models = previews.map(({ name, calls, tokens, cost }) => ({
    name,
    matches,
    calls: matches * calls,
    inputTokens: matches * tokens.input,
    outputTokens: matches * tokens.output,
    cost: cost === null ? null : matches * cost,
  }));
  const unfinished = previews.some((own) => own.unfinished);
  return { dryRun: true, matches, estimate: totalOf(models), models, unfinished };
}

/** Nobody gives orders in a rehearsal, so one for each model and config stands for all its series. */
function rehearser(game: Game, entrants: readonly Entrant[]): (series: Series) => ModelPreview[] {
  const byName = new Map(entrants.map((entrant) => [entrant.name, entrant]));
  const known = new Map<string, ModelPreview[]>();
  return (series) => {
    const { config, configHash } = series;
    const players = series.players.map((player) => entrantBehind(series, player));
    return players.flatMap((name) => {
      const key = JSON.stringify([name, configHash]);
      if (!known.has(key)) {
        const seated = players.flatMap((other) => byName.get(other) ?? []);
        const previews = preview(game, seated, { seed: REHEARSAL_SEED, config }, name);
        known.set(key, previews);
      }
      return known.get(key) ?? [];
    });
  };
}

function matchesLeft(series: Series, store: Store): number {
  const { rounds } = series;
  const played = (id: number): number => (id < 0 ? 0 : sum([...store.playedRounds(id, rounds)]));
  return sum(store.seatingIdsOf(series).map((id) => rounds.to - rounds.from - played(id)));
}

function totalOf(parts: readonly UsageEstimate[]): UsageEstimate {
  return {
    calls: sum(parts.map(({ calls }) => calls)),
    inputTokens: sum(parts.map(({ inputTokens }) => inputTokens)),
    outputTokens: sum(parts.map(({ outputTokens }) => outputTokens)),
    cost: parts.map(({ cost }) => ({ tokens: 0, cost })).reduce(addSpending, NOTHING_SPENT).cost,
  };
}
