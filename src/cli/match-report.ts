import type { Statement } from "../core/ledger.ts";
import type { MatchResult, PlayerResult } from "../replay/format.ts";
import { headline } from "../replay/headline.ts";
import { describeUsage } from "./models/usage-report.ts";
import { amount, indent, table } from "./print.ts";

export function describeMatch(result: MatchResult): string {
  const { players } = result;
  const standings = table([
    ["Player", "Rank", "Score", "Rejected orders"],
    ...players.map(({ name, rank, score, rejectedOrders }) => [
      name,
      String(rank ?? "-"),
      amount(score),
      String(rejectedOrders),
    ]),
  ]);
  const ledger = ledgerTable(
    players.map(({ name }) => name),
    players.map((player) => player.ledger),
  );
  return [
    headline(result),
    ...players.flatMap(describeForfeit),
    standings,
    ledger,
    ...describeCompute(players),
    ...describeUsage(players),
  ].join("\n\n");
}

function describeForfeit({ name, forfeit }: PlayerResult): string[] {
  return forfeit
    ? [`${name} forfeited in turn ${forfeit.turn} (${forfeit.cause}):\n${indent(forfeit.detail)}`]
    : [];
}

function describeCompute(players: readonly PlayerResult[]): string[] {
  const rows = players.flatMap(({ name, compute }) =>
    compute ? [[name, amount(compute.total), amount(compute.peak)]] : [],
  );
  return rows.length > 0 ? [table([["Compute", "In all", "Busiest turn"], ...rows])] : [];
}

export function ledgerTable(accounts: readonly string[], statements: readonly Statement[]): string {
  const causes = Object.keys(statements[0]?.flows ?? {});
  const signed = (change: number): string =>
    change >= 0.005 ? `+${amount(change)}` : amount(change);
  return table([
    ["Energy", ...accounts],
    ["opening", ...statements.map(({ opening }) => amount(opening))],
    ...causes.map((cause) => [
      `  ${cause}`,
      ...statements.map(({ flows }) => signed(flows[cause])),
    ]),
    ["closing", ...statements.map(({ closing }) => amount(closing))],
  ]);
}
