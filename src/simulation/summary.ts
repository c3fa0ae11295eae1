import type { Statement } from "../core/ledger.ts";
import { plural } from "../core/wording.ts";
import type { Simulation } from "../match/simulate.ts";
import type { MatchResult } from "../replay/format.ts";
import { censusOf, figuresUnder, traitsOf, type Figures } from "../match/census.ts";

/** A census's figures, in which `deaths.starved` has become `deaths: { starved }`. */
type Nested = Record<string, unknown>;

export interface SimulationSummary
  extends
    Nested,
    Pick<MatchResult, "game" | "seed" | "status" | "reason" | "hash">,
    Pick<Simulation, "ticks" | "changes"> {
  species: (Nested & { name: string; ledger?: Statement })[];
  foods: { name: string; stock: number }[];
  notes: string[];
  /** Only where the accounts are not one for each species. */
  ledger?: Statement[];
}

/** What `ergon sim --json` prints. */
export function summariseSimulation(simulation: Simulation): SimulationSummary {
  const { result, ticks, ledger, changes, world } = simulation;
  const { game, seed, status, reason, hash } = result;
  const { total, groups, stocks = {}, notes = [] } = censusOf(world);
  const bySpecies = hasAccountsBySpecies(simulation);
  const species = Object.entries(groups).map(([name, figures], account) =>
    withFigures({ name, ...(bySpecies && { ledger: ledger[account] }) }, figures),
  );
  const foods = Object.entries(stocks).map(([name, stock]) => ({ name, stock }));
  const run = withFigures({ game, seed, ticks, status, reason }, total);
  return { ...run, hash, species, foods, ...(!bySpecies && { ledger }), notes, changes };
}

function hasAccountsBySpecies({ census, ledger }: Simulation): boolean {
  return ledger.length === Object.keys(census.groups).length;
}

/** A game of your own may name a figure as it likes, but none replaces a field of Ergon's. */
function withFigures<Fields extends object>(fields: Fields, figures: Figures): Fields & Nested {
  const nested = Object.entries(figures).map(([key, value]): [string, unknown] => {
    const [family] = key.split(".");
    if (family === key || family in figures) return [key, value];
    return [family, family === "traits" ? traitsOf(figures) : figuresUnder(figures, family)];
  });
  return { ...fields, ...Object.fromEntries(nested), ...fields };
}

/** How the run ended, in one sentence. */
export function headlineOf({ result, ticks, census }: Simulation): string {
  const { alive, dead, births = 0 } = census.total as Partial<Figures>;
  const stopped = result.status === "finished" ? "" : "The run was interrupted. ";
  const length = plural(ticks, "tick");
  if (alive === undefined || dead === undefined) {
    const hasOwnEnding = stopped === "" && result.reason !== "tick-limit";
    return `${stopped}${result.game} ran for ${length}${hasOwnEnding ? `, to its ending "${result.reason}"` : ""}.`;
  }
  const areAlive = `${alive === 1 ? "is" : "are"} alive after ${length}`;
  if (births === 0) return `${stopped}${alive} of ${plural(alive + dead, "agent")} ${areAlive}.`;
  return `${stopped}${plural(alive, "agent")} ${areAlive}, with ${plural(births, "birth")} and ${plural(dead, "death")}.`;
}

/** The names of the ledger's accounts. */
export function accountsOf(simulation: Simulation): string[] {
  if (hasAccountsBySpecies(simulation)) return Object.keys(simulation.census.groups);
  const { ledger } = simulation;
  return ledger.map((_, account) => (ledger.length === 1 ? "all" : `account ${account}`));
}
