import { ErrorCollector } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { withDefaults } from "../players/bots/options.ts";
import { forAnotherMachine } from "../players/bots/travel.ts";
import type { Entrant } from "../players/entrant.ts";
import { isPerson } from "../players/kinds.ts";
import {
  closePlayers,
  freezePlayers,
  hostPlayers,
  specOf,
  type PlayerSpec,
} from "../players/load.ts";
import { mixedMeteringNotice } from "../players/metering.ts";
import { distinctNames, splitName } from "../players/names.ts";
import type { LeagueOptions } from "./options.ts";
import { isInDoubt } from "./store/changes.ts";
import type { Store } from "./store/store.ts";

/** Freezes every player and tries each out, and lists the problems of both steps at once. */
export async function enter(game: Game, options: LeagueOptions): Promise<Entrant[]> {
  const hosting = { ...withDefaults(options), models: options.models };
  const frozenAlone = (spec: string | PlayerSpec): Promise<Entrant[]> =>
    freezePlayers(game, [spec], hosting).catch(() => []);

  /** Hosting finds what freezing cannot: a missing interpreter or key, or a build that fails. */
  async function admit(entrant: Entrant): Promise<Entrant> {
    if (options.queue !== undefined && !isPerson(entrant)) return forAnotherMachine(entrant);
    await closePlayers(await hostPlayers(game, [entrant], hosting));
    return entrant;
  }

  const problems = new ErrorCollector();
  const frozen = await problems.attempt(() => freezePlayers(game, options.players, hosting));
  const entrants: Entrant[] = [];
  for (const [i, spec] of options.players.entries()) {
    const entrant = frozen?.[i] ?? (await frozenAlone(spec)).at(0);
    const where = typeof spec === "string" ? undefined : spec.where;
    if (entrant) await problems.attempt(async () => entrants.push(await admit(entrant)), where);
  }
  problems.throwIfAny();
  const notice = mixedMeteringNotice(entrants, options);
  if (notice) options.onNotice?.(notice);
  return entrants;
}

/** Whether any player seems, from how it is written, to be neither built in nor a model. */
export function namesBotFiles(game: Game, { players }: LeagueOptions): boolean {
  return players
    .map((spec) => splitName(specOf(spec), game.botNames).player)
    .some((player) => !game.botNames.includes(player) && !/^llm:/i.test(player));
}

/** A name that was not given depends on the rest of the field, so a newcomer must not change it. */
export function withEarlierNames(
  entrants: readonly Entrant[],
  players: LeagueOptions["players"],
  store: Store,
): Entrant[] {
  const [earlier, version] = [store.entrants(), store.plan()?.version];
  const specs = players.map((spec) => splitName(specOf(spec)));
  const taken = new Set(specs.map(({ name }) => name));
  const named = specs.map((spec, i) => {
    const { name: own, source, hash } = entrants[i];
    const names = earlier
      .filter((each) => each.source === source && !taken.has(each.name))
      .filter((each) => each.hash === hash || isInDoubt(each, entrants[i], version))
      .map(({ name }) => name);
    const name = spec.name ?? (names.includes(own) ? own : names.at(0));
    taken.add(name);
    return { ...spec, name };
  });
  const names = distinctNames(
    named,
    entrants.map(({ name }) => name),
  );
  return entrants.map((entrant, i) => ({ ...entrant, name: names[i] }));
}
