// What a caller is shown of a contest. Both the API and the pages read through here.
import type { Contest } from "../contest.ts";
import { isoOf } from "../deadline.ts";
import { KIT_NAMES } from "../kits.ts";
import { DEFAULT_BURST, DEFAULT_UPLOAD_MB } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Match, Requester } from "../store/matches.ts";
import type { Team } from "../store/teams.ts";
import { SIGNUP } from "../store/tokens.ts";
import type { Version } from "../store/versions.ts";
import type * as Json from "./schemas.ts";

export const SITE_PATH = "/results/";

export function overviewOf(contest: Contest): Json.Overview {
  const { title, phase, deadlineMs, pairsInPlay, final, services } = contest;
  const deadline = deadlineMs === null ? null : isoOf(deadlineMs);
  const game = services.terms.game.name;
  return { title, game, phase, deadline, pairsInPlay, commitment: final.commitment };
}

export function rulesOf({ services: { terms, options } }: Contest): Json.RulesView {
  const { game, config, preset = null } = terms;
  const { sandbox, ...limits } = terms.bots;
  const { uploadMb = DEFAULT_UPLOAD_MB, burst = DEFAULT_BURST } = options;
  // A plug-in's path is one of the organiser's machine.
  const { plugins, ...settings } = config as Record<string, unknown>;
  return {
    game: game.name,
    rulesVersion: game.rulesVersion,
    preset,
    config: settings,
    briefing: game.briefing(config),
    limits: { ...limits, uploadMb, burst },
    kits: Object.keys(KIT_NAMES),
  };
}

export function teamOf({ services, standings }: Contest, team: Team): Json.TeamView {
  return {
    name: team.name,
    baseline: team.baseline === 1,
    standing: standings.rows.find(({ name }) => name === team.name) ?? null,
    history: services.store.history.of(team.id).map((point) => ({ ...point, at: isoOf(point.at) })),
  };
}

export function ownTeamOf({ services }: Contest, team: Team): Json.OwnTeam {
  const versions = services.store.versions.of(team.id).map((each) => versionOf(each, team));
  return { name: team.name, versions };
}

export function versionOf(version: Version, { active }: Team): Json.VersionView {
  const { id, number, status, problems, warnings, file, bytes, at } = version;
  return {
    version: number,
    status,
    problems: problems.map((message) => ({ message })),
    warnings: warnings.map((message) => ({ message })),
    active: id === active,
    file,
    bytes,
    at: isoOf(at),
  };
}

export function matchesOf(
  contest: Contest,
  filter: Json.MatchFilter,
  requester: Requester,
): Json.MatchView[] {
  const { teams, matches } = contest.services.store;
  if (filter.team === undefined && (filter.opponent ?? filter.result) !== undefined)
    throw new Refusal(400, "opponent and result are from one team's side, so give team as well.");
  const [team, opponent] = [filter.team, filter.opponent].map((name) =>
    name === undefined ? undefined : teams.named(name).id,
  );
  return matches.list({ ...filter, team, opponent }, requester).map(matchOf);
}

/** A match that is not the requester's to see is as one that does not exist. */
export function visibleMatch({ services }: Contest, id: number, requester: Requester): Match {
  const match = services.store.matches.list({ id, limit: 1 }, requester).at(0);
  if (match) return match;
  throw new Refusal(404, `There is no match ${id} that you may see.`);
}

export function matchOf({ id, kind, at, turns, reason, hasReplay, seats }: Match): Json.MatchView {
  const winner = seats.findIndex(({ result }) => result === "win");
  return {
    id,
    kind,
    at: isoOf(at),
    players: seats.map(({ name }) => name),
    versions: seats.map(({ version }) => version),
    scores: seats.map(({ score }) => score),
    forfeits: seats.map(({ forfeit }) => forfeit),
    winner: winner < 0 ? null : winner,
    turns,
    reason,
    hasReplay: hasReplay === 1,
  };
}

export function rosterOf(contest: Contest): Json.Roster {
  const { store, troubles } = contest.services;
  const teams = store.teams.all().flatMap((team) => {
    if (team.baseline) return [];
    const { name, versions } = ownTeamOf(contest, team);
    const activeVersion = versions.find(({ active }) => active)?.version ?? null;
    return { name, activeVersion, latest: versions.at(0) ?? null };
  });
  return { teams, isSignupOpen: store.tokens.exists(SIGNUP), troubles: troubles.list() };
}

export function finalOf({ phase, final, url }: Contest): Json.FinalView {
  const { commitment, progress, revealed } = final;
  return {
    phase,
    commitment,
    progress,
    seed: revealed?.seed ?? null,
    salt: revealed?.salt ?? null,
    site: revealed ? new URL(SITE_PATH, url).href : null,
    standings: final.standings().map(({ rank, name, rating, low, high, wins, draws, losses }) => {
      return { rank, name, rating, low, high, wins, draws, losses };
    }),
  };
}
