import { plural } from "../../core/wording.ts";
import { ledgerTable } from "../match-report.ts";
import { amount, table } from "../print.ts";
import type { Outcome } from "./simulate.ts";

export interface Files {
  csv?: string;
  replay?: string;
}

export function summaryJson({ result, ticks, census, ledger }: Outcome, files: Files): object {
  const { seed, status, hash } = result;
  const species = Object.entries(census.groups).map(([name, figures], account) => {
    return { name, ...figures, ledger: ledger[account] };
  });
  const { csv = null, replay = null } = files;
  return { seed, ticks, status, ...census.total, hash, species, csv, replay };
}

export function summaryText(outcome: Outcome, { csv, replay }: Files): string {
  const { result, census, ledger } = outcome;
  const species = Object.keys(census.groups);
  const tables = species.length > 0 ? [censusTable(outcome), ledgerTable(species, ledger)] : [];
  const notes = [
    `Seed:   ${result.seed}`,
    `Hash:   ${result.hash}`,
    ...(csv === undefined ? [] : [`CSV:    ${csv}`]),
    ...(replay === undefined ? [] : [`Replay: ${replay}`]),
  ];
  return [headline(outcome), ...tables, notes.join("\n")].join("\n\n");
}

function headline({ result, ticks, census }: Outcome): string {
  const { alive, dead } = census.total;
  const survival = `${alive} of ${plural(alive + dead, "agent")} ${alive === 1 ? "is" : "are"} alive`;
  const stopped = result.status === "finished" ? "" : "The run was interrupted. ";
  return `${stopped}${survival} after ${plural(ticks, "tick")}.`;
}

function censusTable({ census: { total, groups } }: Outcome): string {
  const rows = Object.entries(groups);
  if (rows.length > 1) rows.push(["(all)", total]);
  return table([
    ["Species", ...Object.keys(total).map(heading)],
    ...rows.map(([name, figures]) => [name, ...Object.values(figures).map(amount)]),
  ]);
}

/** `meanEnergy` as "Mean energy". */
function heading(key: string): string {
  return (
    key[0].toUpperCase() + key.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  );
}
