// Turns an evaluation's options into one league for each game.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { InputError, isInputError } from "../../core/errors.ts";
import { quote, suggest } from "../../core/wording.ts";
import { isLeagueFolder } from "../../files/league-folder.ts";
import { freezePlayers } from "../../players/load.ts";
import type { League } from "../league.ts";
import { seedFrom, type PlanOf } from "../plan.ts";
import { manifestIn, type Manifest } from "./manifest.ts";
import type { EvalOptions } from "./options.ts";
import { evalReporter } from "./reporter.ts";
import type { EvalSummary } from "./results.ts";
import { formOf, scenarioOf, SUITE, SUITE_GAMES, suiteName, type SuiteGame } from "./suite.ts";

export type EvalLeague = League<PlanOf<"eval">, EvalSummary>;

/** Checks every player for every game, so that a later game cannot fail after one was paid for. */
export async function leaguesOf(
  options: EvalOptions,
): Promise<{ manifest: Manifest; leagues: EvalLeague[] }> {
  const manifest = manifestFor(options);
  const leagues = gamesOf(options.games).map((entry) => leagueOf(entry, manifest, options));
  for (const [i, { game }] of leagues.entries()) {
    await freezePlayers(game, options.players, options).catch((error: unknown) => {
      const isOfOneGame = isInputError(error) && (i > 0 || error.message.includes("no built-in"));
      if (!isOfOneGame || leagues.length === 1) throw error;
      throw new InputError(`${error.message}\nFor a player of one game, choose that with --games.`);
    });
  }
  return { manifest, leagues };
}

function leagueOf(entry: SuiteGame, { suite, seed }: Manifest, options: EvalOptions): EvalLeague {
  const { games, quick = false, secretSeeds, out, players, ...shared } = options;
  const { game, config } = scenarioOf(entry);
  const { opponents, pairs: rounds } = formOf(entry, quick);
  // Named apart, so that a built-in bot can be tested under its own name.
  const bots = opponents.map((player) => ({ player, name: `${player} (ladder)` }));
  return {
    game,
    options: {
      ...{ ...shared, game, seed, preset: SUITE.preset, players: [...players, ...bots] },
      out: out && join(out, entry.name),
    },
    terms: { command: "eval", suite, config, rounds, ladder: bots.map(({ name }) => name) },
    reporter: evalReporter,
  };
}

function gamesOf(written: readonly string[] = SUITE_GAMES): SuiteGame[] {
  const names = written.map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !SUITE_GAMES.includes(name));
  if (unknown === undefined) return SUITE.games.filter(({ name }) => names.includes(name));
  throw new InputError(
    `The suite has no game called ${quote(unknown)}. ${suggest(unknown, SUITE_GAMES)}`,
  );
}

/** A folder keeps its own seed. */
function manifestFor({ out, seed, quick = false, secretSeeds }: EvalOptions): Manifest {
  const suite = suiteName(quick);
  const stored = out === undefined ? undefined : manifestIn(out);
  const refusal = (cause: string): InputError =>
    new InputError(`${out ?? ""}: ${cause}. Choose another --out folder.`);
  if (secretSeeds && seed !== undefined)
    throw new InputError("--secret-seeds draws a seed, and --seed gives one. Use one of them.");
  if (!stored) {
    if (out !== undefined && isLeagueFolder(out))
      throw refusal("this holds another kind of league");
    return { suite, seed: seed ?? (secretSeeds ? seedFrom(randomUUID()) : SUITE.publicSeed) };
  }
  if (stored.suite !== suite) throw refusal(`this holds the suite ${stored.suite}, not ${suite}`);
  const isOtherSeed = secretSeeds
    ? stored.seed === SUITE.publicSeed
    : (seed ?? stored.seed) !== stored.seed;
  if (isOtherSeed) throw refusal("this was begun on other seeds");
  return stored;
}
