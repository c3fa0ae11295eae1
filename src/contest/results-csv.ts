import { byteOrderMarkFor, csvLines, type CsvCell } from "../files/csv.ts";
import type { Contest } from "./contest.ts";

const LADDER = ["rank", "rating", "low", "high", "matches", "points"] as const;
const FINAL = ["rank", "rating", "low", "high", "wins", "draws", "losses"] as const;

const HEADINGS = [
  ...["team", "baseline", "uploads", "active_version"],
  ...LADDER.map((column) => `ladder_${column}`),
  ...FINAL.map((column) => `final_${column}`),
];

/** Every team by name, as in a register, even one that has uploaded nothing. */
export function resultsCsv({ services: { store }, standings, final }: Contest): string {
  const rows = store.teams.all().map(({ id, name, baseline }): CsvCell[] => {
    const onLadder = standings.rows.find((row) => row.name === name);
    const inFinal = final.standings().find((row) => row.name === name);
    return [
      ...[name, baseline === 1, baseline ? 0 : store.versions.of(id).length, onLadder?.version],
      ...LADDER.map((column) => (onLadder?.matches ? onLadder[column] : null)),
      ...FINAL.map((column) => inFinal?.[column]),
    ];
  });
  const text = csvLines([HEADINGS, ...rows]);
  return byteOrderMarkFor(text) + text;
}
