import type { Game } from "../core/game.ts";
import { changedSettings } from "../replay/changed-settings.ts";
import type { Identity, MatchResult } from "../replay/format.ts";
import type { Spending } from "../replay/model-record.ts";
import { entrantBehind, type Plan, type Series } from "./plan.ts";
import { RESULTS_FORMAT } from "./store/layout.ts";
import type { StoredMatch } from "./store/store.ts";

/** What every league's results begin with. All of it follows from the plan and the stored matches. */
export interface Summary {
  format: number;
  game: string;
  rulesVersion: number;
  preset: string | null;
  plugins: string[];
  /** What differs from the preset or the defaults, as `--set` takes it; of a sweep, what is not varied. */
  changedSettings: string[];
  /** Null in a published site, until its contest is closed. */
  seed: number | null;
  /** It is a redacted copy, on a static site. */
  published?: true;
  entrants: Identity[];
  /** The matches that count: those whose seed was finished in every seating. */
  matches: number;
  /** False while running it again would play more. */
  complete: boolean;
  /** The first forfeit of each entrant that has one. */
  firstForfeits: FirstForfeit[];
}

export interface FirstForfeit {
  name: string;
  turn: number;
  cause: string;
  detail: string;
  replay?: string;
  /** How many matches it forfeited in all. */
  count: number;
}

/** How this one run went. */
export interface RunReport {
  seed: number;
  /** `halted` means that a provider failed or that a spending limit was reached. */
  status: "finished" | "interrupted" | "halted";
  /** Matches that this run finished. */
  played: number;
  /** The first match in each series that was void or was stopped. None of these is rated. */
  halts: { players: string[]; status: MatchResult["status"]; reason: string; detail: string }[];
  /** What the models were paid, over all the runs on this folder. */
  spent: Spending;
  out: string | null;
}

/** Counts the matches that a summary rests on. */
export class MatchLog {
  matches = 0;
  private readonly firstForfeits = new Map<string, FirstForfeit>();

  /** With its series, a variant's forfeit counts for its entrant. */
  add({ result, replay }: StoredMatch, series?: Series): void {
    this.matches += 1;
    for (const { name: player, forfeit } of result.players) {
      if (!forfeit) continue;
      const name = series ? entrantBehind(series, player) : player;
      const first = this.firstForfeits.get(name) ?? { name, ...forfeit, replay, count: 0 };
      this.firstForfeits.set(name, { ...first, count: first.count + 1 });
    }
  }

  summary(game: Game, plan: Plan, complete: boolean): Summary {
    const { preset, seed, entrants, config, published } = plan;
    return {
      format: RESULTS_FORMAT,
      game: game.name,
      rulesVersion: game.rulesVersion,
      preset: preset ?? null,
      plugins: plan.game.plugins ?? [],
      changedSettings: changedSettings(game, config, preset),
      seed: published?.withheld ? null : seed,
      ...(published && { published: true }),
      entrants,
      matches: this.matches,
      complete,
      firstForfeits: [...this.firstForfeits.values()],
    };
  }
}

/** 2 for a win, 1 for a draw and 0 for a loss, in a match between two. */
export function halfPointsOf({ winner, players }: MatchResult, name: string): number {
  if (winner === null) return 1;
  return players[winner].name === name ? 2 : 0;
}
