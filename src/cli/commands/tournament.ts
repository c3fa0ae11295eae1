import type { Command } from "commander";
import { isRecord } from "../../core/data.ts";
import { DEFAULT_PAIRS, MAX_SWISS_ROUNDS } from "../../league/limits.ts";
import {
  estimateLeague,
  readTournament,
  tournament,
  type TournamentOptions,
} from "../../league/public.ts";
import { sayEstimate, withDryRunFlag, type DryRunFlags } from "../league/dry-run.ts";
import { withEntryFlags, type EntryFlags } from "../league/entries.ts";
import { runLeagueCommand } from "../league/run-command.ts";
import {
  leagueOptionsFrom,
  PLAYER_HELP,
  rounds,
  withLeagueFlags,
  type LeagueFlags,
} from "../league/flags.ts";
import { describeTournament } from "../league/tournament-report.ts";
import { GAME_HELP, wholeNumber, withExamples } from "../options.ts";
import { Progress } from "../progress.ts";

interface TournamentFlags extends LeagueFlags, DryRunFlags, EntryFlags {
  pairs?: number;
  gauntlet?: boolean;
  swiss?: number;
  skipBroken?: boolean;
}

export function define(command: Command): void {
  command
    .description("rank players by a round robin, a gauntlet or Swiss rounds")
    .argument("<game | file>", `${GAME_HELP}; or a tournament file, which flags override`)
    .argument("[player...]", PLAYER_HELP)
    .option(
      "--pairs <n>",
      `seeds for each pairing or table, each played once from every seat (default: ${DEFAULT_PAIRS})`,
      rounds,
    )
    .option("--gauntlet", "the first player meets each of the others, who do not meet")
    .option(
      "--swiss <rounds>",
      "play this many Swiss rounds, in which players meet rivals of a similar rating",
      wholeNumber(1, MAX_SWISS_ROUNDS),
    )
    .option("--skip-broken", "leave out and list each player that cannot be built or started")
    .action(run);
  withExamples(
    withLeagueFlags(withDryRunFlag(withEntryFlags(command))),
    "ergon tournament duel charger sniper bomber ./my-bot.ts --pairs 100 --out cup",
    "ergon tournament duel --entries handed-in --skip-broken --out cup",
    "ergon tournament forage --entries handed-in --seats 4 --swiss 8 --pairs 2",
    "ergon tournament cup.yaml",
  );
}

async function run(first: string, players: string[], flags: TournamentFlags): Promise<void> {
  const { pairs, gauntlet, seats, swiss, entries, skipBroken, trust, json, rules, preset, out } =
    flags;
  const written = isFile(first, players)
    ? await readTournament(first, { rules, preset, out })
    : { game: first, players: [] };
  const progress = new Progress(0, "matches");
  let rating: Progress | undefined;
  const options = overridden<TournamentOptions>(written, {
    ...leagueOptionsFrom(flags, !trust),
    players: [...(written.players ?? []), ...players],
    pairs,
    gauntlet,
    seats,
    swiss,
    entries,
    skipBroken,
    onRating({ done, total }) {
      if (!rating) progress.stop();
      (rating ??= new Progress(total, "of the rating")).update(done);
    },
  });
  if (flags.dryRun) return sayEstimate(estimateLeague("tournament", options), flags.json);
  await runLeagueCommand({
    play: (all: TournamentOptions) => tournament(all).finally(() => rating?.stop()),
    options,
    progress,
    json,
    describe: describeTournament,
  });
}

/** Without players, any path but that of a game's module is taken for a tournament file. */
function isFile(first: string, players: readonly string[]): boolean {
  if (/\.(ya?ml|jsonc?)$/i.test(first)) return true;
  return players.length === 0 && /[\\/.]/.test(first) && !/\.[cm]?[jt]s$/.test(first);
}

/** A flag that was not given leaves the file's value as it is. */
function overridden<Options extends object>(base: Options, changes: Partial<Options>): Options {
  const merged = { ...base } as Record<string, unknown>;
  for (const [key, value] of Object.entries(changes)) {
    const before = merged[key];
    merged[key] =
      isRecord(before) && isRecord(value) ? overridden(before, value) : (value ?? before);
  }
  return merged as Options;
}
