import type { Census } from "../core/contract.ts";
import { figure } from "../core/wording.ts";
import type { Simulation } from "../match/simulate.ts";
import { censusOf, figuresUnder, groupsOf, titleOf, traitsOf } from "../match/census.ts";
import type { SimulationFiles } from "../simulation/record.ts";
import { accountsOf, headlineOf } from "../simulation/summary.ts";
import { ledgerTable } from "./match-report.ts";
import { amount, table } from "./print.ts";

const MOST_CHANGES_SHOWN = 10;

export function describeSimulation(simulation: Simulation, files: SimulationFiles): string {
  const { world, ledger } = simulation;
  const census = censusOf(world);
  return [
    headlineOf(simulation),
    census.notes?.join("\n"),
    ...speciesTables(census),
    traitTable(census),
    foodTable(census),
    ledger.length > 0 && ledgerTable(accountsOf(simulation), ledger),
    describeChanges(simulation),
    describeRun(simulation, files),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** One table of the plain figures, and one for each family of dotted ones, such as the deaths. */
function speciesTables(census: Census): string[] {
  const groups = groupsOf(census);
  if (groups.length > 1) groups.push(["(all)", census.total]);
  const keys = [...new Set(groups.flatMap(([, figures]) => Object.keys(figures)))];
  const families = new Set(keys.flatMap((key) => /^([^.]+)\./.exec(key)?.[1] ?? []));
  families.delete("traits");
  const tableOf = (heading: string, prefix: string, columns: string[]): string =>
    table([
      [heading, ...columns.map((key) => titleOf(key.slice(prefix.length)))],
      ...groups.map(([name, figures]) => [
        name,
        ...columns.map((key) => (key in figures ? amount(figures[key]) : "-")),
      ]),
    ]);
  const plain = keys.filter((key) => !key.includes("."));
  return [
    tableOf(plain.includes("alive") ? "Species" : "Group", "", plain),
    ...[...families].flatMap((family) => {
      const isEmpty = groups.every(
        ([, figures]) => !Object.values(figuresUnder(figures, family)).some(Boolean),
      );
      const columns = keys.filter((key) => key.startsWith(`${family}.`));
      return isEmpty ? [] : tableOf(titleOf(family), `${family}.`, columns);
    }),
  ];
}

function traitTable(census: Census): string | undefined {
  const rows = groupsOf(census).flatMap(([name, figures]) =>
    Object.entries(traitsOf(figures)).map(([key, { mean, sd }]) => [
      name,
      key,
      ...[mean, sd].map((value) => (figures.alive === 0 ? "-" : figure(value, 4))),
    ]),
  );
  return rows.length > 0 ? table([["Species", "Trait", "Mean", "SD"], ...rows], 2) : undefined;
}

function foodTable({ stocks = {} }: Census): string | undefined {
  const rows = Object.entries(stocks).map(([name, stock]) => [name, amount(stock)]);
  return rows.length > 0 ? table([["Food", "Stock"], ...rows]) : undefined;
}

function describeChanges({ changes }: Simulation): string | undefined {
  if (changes.length === 0) return undefined;
  const shown = changes.slice(-MOST_CHANGES_SHOWN);
  const which =
    shown.length < changes.length ? ` (the last ${shown.length} of ${changes.length})` : "";
  const lines = shown.map((change) => `  - ${JSON.stringify(change)}`);
  return [`Changed while it ran${which}:`, ...lines].join("\n");
}

function describeRun({ result }: Simulation, files: SimulationFiles): string {
  const lines = Object.entries({
    Seed: result.seed,
    Hash: result.hash,
    CSV: files.csv,
    Foods: files.foodCsv,
    Agents: files.agentCsv,
    Replay: files.replay,
    Report: files.html,
  });
  return lines
    .flatMap(([label, value]) => (value === undefined ? [] : `${label}:`.padEnd(8) + String(value)))
    .join("\n");
}
