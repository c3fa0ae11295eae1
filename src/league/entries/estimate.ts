import { estimateLeague, type LeagueEstimate } from "../estimate.ts";
import type { TournamentOptions } from "../tournament/options.ts";
import { tournamentLeague } from "../tournament/tournament.ts";
import { unbuiltFieldOf } from "./field.ts";

export async function estimateTournament(given: TournamentOptions): Promise<LeagueEstimate> {
  const league = await tournamentLeague(given);
  if (!given.skipBroken) return estimateLeague(league);
  const { game, options, terms } = league;
  const { players, skipped } = await unbuiltFieldOf(options, { game, seats: terms.seats ?? 2 });
  return { ...(await estimateLeague({ ...league, options: { ...options, players } })), skipped };
}
